package loadeddice;

import java.io.FilterOutputStream;
import java.io.IOException;

/** The program's standard output. Closing it leaves ours open. */
final class Screen extends FilterOutputStream {
  Screen() {
    super(Harness.OUT);
  }

  @Override
  public void write(int one) throws IOException {
    write(new byte[] {(byte) one}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    Calls.step("print");
    out.write(bytes, offset, length);
    if (Harness.DEBUGGING) out.flush();
  }

  /** Text is sent on when the program waits, and at every tick. */
  @Override
  public void flush() {}

  @Override
  public void close() {}
}
