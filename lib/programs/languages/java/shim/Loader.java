package loadeddice;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Loads a program's classes afresh, so that no static field outlives a run. */
final class Loader extends ClassLoader {
  /** The names of the classes that came from a jar. */
  static final Set<String> LIBRARY = ConcurrentHashMap.newKeySet();

  private static final Map<String, byte[]> REWRITTEN = new ConcurrentHashMap<>();
  private static final Map<String, Class<?>> SHARED = new ConcurrentHashMap<>();
  private static String folder;
  private static URLClassLoader plain;
  private final boolean scripted;

  Loader(String folder, boolean scripted) {
    Loader.folder = folder;
    this.scripted = scripted;
  }

  /** Gives the program's classes and jars as they are, to be read and never run. */
  static synchronized URLClassLoader plain() throws IOException {
    if (plain != null) return plain;
    List<URL> path = new ArrayList<>();
    for (File at = new File(folder); at.exists(); at = new File(folder, path.size() + ".jar")) {
      path.add(at.toURI().toURL());
    }
    return plain = new URLClassLoader(path.toArray(new URL[0]));
  }

  /** Spares the parent a search that it has made for an earlier run. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> type = SHARED.get(name);
    if (type == null) type = findLoadedClass(name);
    if (type != null) return type;
    if (REWRITTEN.containsKey(scripted + name)) return findClass(name);
    type = super.loadClass(name, resolve);
    if (type.getClassLoader() != this) SHARED.put(name, type);
    return type;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = REWRITTEN.get(scripted + name);
    if (bytes == null) {
      try (InputStream in = open(name)) {
        bytes = new Rewriter(scripted).rewrite(in.readAllBytes());
      } catch (IOException error) {
        throw new ClassNotFoundException(name);
      }
      REWRITTEN.put(scripted + name, bytes);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }

  private InputStream open(String name) throws IOException, ClassNotFoundException {
    String path = name.replace('.', '/') + ".class";
    File own = new File(folder, path);
    if (own.exists()) return new FileInputStream(own);
    URL inJar = findResource(path);
    if (inJar == null) throw new ClassNotFoundException(name);
    LIBRARY.add(name);
    return inJar.openStream();
  }

  @Override
  protected URL findResource(String name) {
    try {
      return plain().findResource(name);
    } catch (IOException error) {
      return null;
    }
  }

  @Override
  protected Enumeration<URL> findResources(String name) throws IOException {
    return plain().findResources(name);
  }
}
