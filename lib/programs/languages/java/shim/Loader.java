package loadeddice;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads a program's classes afresh, so that no static field outlives a run. */
final class Loader extends ClassLoader {
  private static final Map<String, byte[]> REWRITTEN = new ConcurrentHashMap<>();
  private final String folder;
  private final boolean scripted;

  Loader(String folder, boolean scripted) {
    this.folder = folder;
    this.scripted = scripted;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = REWRITTEN.get(scripted + name);
    if (bytes == null) {
      try (InputStream in = new FileInputStream(folder + "/" + name.replace('.', '/') + ".class")) {
        bytes = new Rewriter(folder, scripted).rewrite(in.readAllBytes());
      } catch (IOException error) {
        throw new ClassNotFoundException(name);
      }
      REWRITTEN.put(scripted + name, bytes);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }
}
