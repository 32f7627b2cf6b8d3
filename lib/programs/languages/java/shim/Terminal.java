package loadeddice;

import java.io.BufferedReader;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Stands in for java.io.Console, which a program on a pipe would not be given. */
public final class Terminal implements Flushable {
  private final BufferedReader reader =
      new BufferedReader(new InputStreamReader(Runner.current.keyboard, charset()));
  private final BufferedReader systemIn =
      new BufferedReader(new InputStreamReader(System.in, charset()));
  private final PrintWriter writer = new PrintWriter(new Screen("print"), true, charset());

  /** System.console. */
  public static synchronized Terminal console() {
    if (Runner.current.terminal == null) Runner.current.terminal = new Terminal();
    return Runner.current.terminal;
  }

  /** IO.readln, whose own reader would outlive the run. */
  public static String readln() {
    return lineOf(console().systemIn);
  }

  public static String readln(String prompt) {
    System.out.print(prompt);
    return readln();
  }

  private static String lineOf(BufferedReader in) {
    try {
      return in.readLine();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public String readLine() {
    flush();
    return lineOf(reader);
  }

  public String readLine(String format, Object... args) {
    return printf(format, args).readLine();
  }

  public char[] readPassword() {
    return readPassword("");
  }

  public char[] readPassword(String format, Object... args) {
    String line = readLine(format, args);
    return line == null ? null : line.toCharArray();
  }

  public Terminal printf(String format, Object... args) {
    writer.printf(format, args);
    return this;
  }

  public Terminal format(String format, Object... args) {
    return printf(format, args);
  }

  public PrintWriter writer() {
    return writer;
  }

  public Reader reader() {
    return reader;
  }

  public Charset charset() {
    return StandardCharsets.UTF_8;
  }

  public boolean isTerminal() {
    return true;
  }

  @Override
  public void flush() {
    writer.flush();
  }
}
