package loadeddice;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** Gives one line a read, as a terminal does, so that several Scanners can share it. */
public final class Keyboard extends InputStream {
  private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
  private boolean ended = false;
  private int reads = 0;

  Keyboard() {}

  /** Mends a nextLine that gets only the end of a line that was typed earlier. */
  public static String freshLine(Scanner scanner) {
    Keyboard keyboard = Runner.current.keyboard;
    int before = keyboard.reads;
    String text = scanner.nextLine();
    return text.isBlank() && keyboard.reads == before ? scanner.nextLine() : text;
  }

  private InputStream typed() throws IOException {
    if (line.available() == 0 && !ended) {
      reads++;
      if (Calls.traced) Calls.step("read");
      else Harness.mark("read", false);
      String[] instruction = Harness.instruction();
      if (instruction[0].equals("stop")) Exit.halt(null, 0);
      ended = instruction[0].equals("end");
      String text = ended ? "" : instruction[2] + "\n";
      line = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }
    return line;
  }

  @Override
  public int read() throws IOException {
    return typed().read();
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    return length == 0 ? 0 : typed().read(bytes, offset, length);
  }

  @Override
  public int available() {
    return line.available();
  }
}
