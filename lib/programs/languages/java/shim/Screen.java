package loadeddice;

import java.io.IOException;
import java.io.OutputStream;

/** A stream of the program's that goes to the harness. Closing it leaves ours open. */
final class Screen extends OutputStream {
  /** "print" for standard output, or "aside" for standard error in a traced run. */
  private final String event;

  Screen(String event) {
    this.event = event;
  }

  @Override
  public void write(int one) throws IOException {
    write(new byte[] {(byte) one}, 0, 1);
  }

  /** Flushing does nothing: text is sent on when the program waits, and at every tick. */
  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (Calls.traced) Harness.mark(event + " " + Calls.own(16), false);
    Harness.OUT.write(bytes, offset, length);
    if (Harness.DEBUGGING) Harness.OUT.flush();
  }
}
