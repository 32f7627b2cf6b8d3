package loadeddice;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** System.out, with a short cut past the three buffers that a PrintStream empties at each call. */
final class Printer extends PrintStream {
  /** Set once a character has come in halves, which only an encoder can join. */
  private boolean isSplit;

  Printer() {
    super(new Screen("print"), false, StandardCharsets.UTF_8);
  }

  @Override
  public void print(String text) {
    if (text == null) text = "null";
    if (text.isEmpty()) return;
    if (Character.isHighSurrogate(text.charAt(text.length() - 1))) isSplit = true;
    if (isSplit || out == null || Calls.traced) super.print(text);
    else Harness.send(text, false);
  }

  @Override
  public void print(char character) {
    print(String.valueOf(character));
  }

  @Override
  public void println() {
    print("\n");
  }

  @Override
  public void println(String text) {
    print(String.valueOf(text).concat("\n"));
  }
}
