package loadeddice;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Stands in for java.io.Console, which a program on a pipe would not be given. */
public final class Terminal {
  private Terminal() {}

  /** System.console. */
  public static Terminal console() {
    return new Terminal();
  }

  /** IO.readln, whose own reader would outlive the run. */
  public static String readln() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
        if (next == -1) return null;
        line.write(next);
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return line.toString(StandardCharsets.UTF_8);
  }

  public static String readln(String prompt) {
    System.out.print(prompt);
    return readln();
  }

  public String readLine() {
    return readln();
  }

  public String readLine(String format, Object... args) {
    return readln(String.format(format, args));
  }

  public char[] readPassword() {
    return readPassword("");
  }

  public char[] readPassword(String format, Object... args) {
    String line = readLine(format, args);
    return line == null ? null : line.toCharArray();
  }

  public Terminal printf(String format, Object... args) {
    System.out.printf(format, args);
    return this;
  }

  public Terminal format(String format, Object... args) {
    return printf(format, args);
  }

  public PrintWriter writer() {
    return new PrintWriter(System.out, true);
  }

  public Reader reader() {
    return new InputStreamReader(System.in, StandardCharsets.UTF_8);
  }

  public void flush() {}
}
