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

  /** A debugger stops every thread, so no text may wait to be sent. */
  static final boolean DEBUGGING = Boolean.getBoolean("loadeddice.debugging");

  static void send(String text, boolean flush) {
    try {
      OUT.write(text.getBytes(StandardCharsets.UTF_8));
      if (flush || DEBUGGING) OUT.flush();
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
    Draws.follow(parts[0], parts[1], parts[2]);
    return parts;
  }
}
