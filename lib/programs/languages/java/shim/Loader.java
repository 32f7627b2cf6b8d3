package loadeddice;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Loads a program's classes afresh, so that no static field outlives a run. */
final class Loader extends ClassLoader {
  /** The names of the classes that came from a jar. */
  static final Set<String> LIBRARY = ConcurrentHashMap.newKeySet();

  private static final Map<String, byte[]> REWRITTEN = new ConcurrentHashMap<>();
  private static String folder;

  /** The program's classes and jars as they are, to be read and never run. */
  static URLClassLoader plain;

  private final boolean scripted;

  Loader(boolean scripted) {
    super(plain);
    this.scripted = scripted;
  }

  /** Takes the folder of classes, where the compiler has also left 1.jar, 2.jar and so on. */
  static void readFrom(String classes) throws IOException {
    folder = classes;
    List<URL> path = new ArrayList<>();
    for (File at = new File(folder); at.exists(); at = new File(folder, path.size() + ".jar")) {
      path.add(at.toURI().toURL());
    }
    plain = new URLClassLoader(path.toArray(new URL[0]));
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    byte[] bytes = REWRITTEN.get(scripted + name);
    if (bytes == null) {
      try {
        return getSystemClassLoader().loadClass(name);
      } catch (ClassNotFoundException itIsTheProgramsOwn) {
        bytes = rewritten(name);
        REWRITTEN.put(scripted + name, bytes);
      }
    }
    return defineClass(name, bytes, 0, bytes.length);
  }

  private byte[] rewritten(String name) throws ClassNotFoundException {
    String path = name.replace('.', '/') + ".class";
    // On Windows, a URL may lose letters of the folder's name.
    File own = new File(folder, path);
    try (InputStream in = own.exists() ? new FileInputStream(own) : getResourceAsStream(path)) {
      if (in == null) throw new ClassNotFoundException(name);
      if (!own.exists()) LIBRARY.add(name);
      return new Rewriter(scripted).rewrite(in.readAllBytes());
    } catch (IOException error) {
      throw new ClassNotFoundException(name);
    }
  }
}
