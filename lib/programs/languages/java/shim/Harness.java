package loadeddice;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** This end of the protocol that protocol.ts describes. */
final class Harness {
  static final OutputStream OUT =
      new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
  private static final BufferedReader IN =
      new BufferedReader(
          new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
  private static final String TOKEN = System.getenv("LOADED_DICE_TOKEN");

  private static String outcomes = "";
  private static int at = 0;

  private Harness() {}

  static void send(String text, boolean flush) {
    try {
      OUT.write(text.getBytes(StandardCharsets.UTF_8));
      if (flush) OUT.flush();
    } catch (IOException harnessHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  static void mark(String event, boolean flush) {
    send("\0" + TOKEN + " " + event + "\n", flush);
  }

  /** Reads one instruction as {verb, outcomes, text}. */
  static String[] instruction() throws IOException {
    if (!IN.ready()) OUT.flush();
    String line = IN.readLine();
    if (line == null) Runtime.getRuntime().halt(0);
    String[] parts = line.split(" ", 3);
    if (!parts[1].isEmpty()) {
      outcomes = parts[1] + ",";
      at = 0;
    }
    return parts;
  }

  /** Reports a draw and gives its outcome as {index, count}. */
  static synchronized long[] draw(String asked) {
    mark("draw " + asked, false);
    int slash = outcomes.indexOf('/', at);
    int comma = outcomes.indexOf(',', slash);
    long index = Long.parseLong(outcomes, at, slash, 10);
    at = (comma + 1) % outcomes.length();
    return new long[] {index, Long.parseLong(outcomes, slash + 1, comma, 10)};
  }
}
