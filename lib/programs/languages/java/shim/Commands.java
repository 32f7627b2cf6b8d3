package loadeddice;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;

/** Stands in for the ways to start another process. */
public final class Commands {
  public static Process start(ProcessBuilder builder) throws IOException {
    // Our standard input holds instructions, which are not the child's to read.
    if (builder.redirectInput() == Redirect.INHERIT) builder.redirectInput(Redirect.DISCARD.file());
    return builder.command(noted(builder.command().toArray(new String[0]))).start();
  }

  public static Process exec(Runtime runtime, String line) throws IOException {
    return exec(runtime, line, null, null);
  }

  public static Process exec(Runtime runtime, String line, String[] env) throws IOException {
    return exec(runtime, line, env, null);
  }

  public static Process exec(Runtime runtime, String line, String[] env, File folder)
      throws IOException {
    return exec(runtime, line.trim().split("\\s+"), env, folder);
  }

  public static Process exec(Runtime runtime, String[] words) throws IOException {
    return exec(runtime, words, null, null);
  }

  public static Process exec(Runtime runtime, String[] words, String[] env) throws IOException {
    return exec(runtime, words, env, null);
  }

  public static Process exec(Runtime runtime, String[] words, String[] env, File folder)
      throws IOException {
    return runtime.exec(noted(words), env, folder);
  }

  /**
   * A process may linger, and ends only with this JVM. The harness's own `clear` and such, in the
   * first folder of the PATH, do nothing. They are scripts, which Windows cannot run.
   */
  private static String[] noted(String[] words) {
    String folder = System.getenv("PATH").split(File.pathSeparator)[0];
    boolean isHarmless = words.length > 0 && new File(folder, words[0]).isFile();
    if (!isHarmless) Runner.spent = true;
    Harness.send("", true); // What the child prints comes after what the program has.
    return isHarmless && File.separatorChar == '\\' ? new String[] {"cmd", "/c", "rem"} : words;
  }
}
