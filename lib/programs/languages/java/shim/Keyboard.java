package loadeddice;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.NoSuchElementException;
import java.util.Scanner;

/** Gives one line a read, as a terminal does, so that several Scanners can share it. */
public final class Keyboard extends InputStream {
  private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
  private boolean ended = false;

  /** Mends a read that leaves the end of its line behind. */
  public static <T> T withLineEnd(T answer, Scanner scanner) {
    try {
      scanner.skip("[ \t]*\n");
    } catch (NoSuchElementException moreOnTheLine) {
      // The program may mean to read that too.
    }
    return answer;
  }

  private InputStream typed() throws IOException {
    if (line.available() == 0 && !ended) {
      Harness.mark(Calls.traced ? "read " + Calls.own(16) : "read", false);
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
