package loadeddice;

import java.io.IOException;
import java.io.OutputStream;

/** Says where the program is: at a draw, and at every step of a traced run. */
final class Calls {
  static volatile boolean traced;

  /** Standard error, in a traced run. */
  static final class Aside extends OutputStream {
    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      step("aside");
      Harness.OUT.write(bytes, offset, length);
    }
  }

  private Calls() {}

  static void step(String event) {
    if (traced) Harness.mark(event + " " + own(16), false);
  }

  /** A Throwable is ready at once, where a StackWalker has dozens of classes to load. */
  static String own(int most) {
    return own(new Throwable().getStackTrace(), most);
  }

  /** Lists the program's own innermost calls. */
  static String own(StackTraceElement[] frames, int most) {
    StringBuilder calls = new StringBuilder();
    for (StackTraceElement frame : frames) {
      String name = frame.getClassName();
      if (frame.getModuleName() != null || name.startsWith("loadeddice.")) continue;
      if (Loader.LIBRARY.contains(name) || frame.getFileName() == null) continue;
      if (calls.length() > 0) calls.append('\t');
      calls.append(frame.getFileName()).append(':').append(frame.getLineNumber());
      if (--most == 0) break;
    }
    return calls.toString();
  }
}
