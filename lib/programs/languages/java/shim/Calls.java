package loadeddice;

/** Says where the program is: at a draw, and at every step of a traced run. */
final class Calls {
  static volatile boolean traced;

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
