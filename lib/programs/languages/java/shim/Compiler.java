import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Keeps javac warm. A request is a line of three paths, split by tabs: the folder of sources, the
 * entry file and the folder for classes. The reply is "ok" and the entry file's classes, then a
 * line of every Class and Class.method; or else "errors" and the messages. A NUL ends it. No
 * student's code is ever run here.
 */
final class Compiler {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES =
      JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

  /** A program runs as plain classes, whatever module an editor declared for it. */
  private static final JavaFileManager NO_MODULE =
      new ForwardingJavaFileManager<JavaFileManager>(FILES) {
        @Override
        public JavaFileObject getJavaFileForInput(
            Location location, String name, JavaFileObject.Kind kind) throws IOException {
          boolean isOwn = location == StandardLocation.SOURCE_PATH && name.equals("module-info");
          return isOwn ? null : super.getJavaFileForInput(location, name, kind);
        }
      };

  /** Joining strings in line saves each run the cost of linking it. */
  private static final List<String> OPTIONS =
      List.of(
          "-g", "-proc:none", "-nowarn", "-Xmaxerrs", "5", "-Xprefer:source",
          "-XDstringConcat=inline");

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    // Otherwise javac runs any plug-in that it finds in a jar, even with -proc:none.
    FILES.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
    for (String line; (line = in.readLine()) != null; ) {
      String[] paths = line.split("\t");
      String reply = build(Path.of(paths[0]), Path.of(paths[1]), Path.of(paths[2]));
      reply = reply.replace("\0", "");
      System.out.write((reply + "\0").getBytes(StandardCharsets.UTF_8));
      System.out.flush();
    }
  }

  /**
   * Jars come in only if they are needed, since one may be an old build of the program itself. They
   * are left among the classes as 1.jar, 2.jar and so on.
   */
  private static String build(Path root, Path entry, Path classes) throws IOException {
    List<Path> jars = filesIn(root, ".jar");
    jars.removeIf(Compiler::isBroken);
    for (int n = 0; n < jars.size(); n++) Files.copy(jars.get(n), classes.resolve(n + 1 + ".jar"));
    String reply = build(root, entry, classes, List.of());
    if (reply.startsWith("ok") || jars.isEmpty()) return reply;
    reply = build(root, entry, classes, jars);
    FILES.close(); // Lets go of the jars. It can still be used.
    return reply;
  }

  /** The compiler and a class loader each have their own way to read a jar. */
  private static boolean isBroken(Path path) {
    try (JarFile jar = new JarFile(path.toFile())) {
      jar.getManifest();
      FileSystems.newFileSystem(path, (ClassLoader) null).close();
      return false;
    } catch (IOException | RuntimeException error) {
      return true;
    }
  }

  private static List<Path> filesIn(Path root, String ending) throws IOException {
    try (Stream<Path> walk = Files.walk(root)) {
      return walk.filter(path -> path.toString().endsWith(ending))
          .sorted()
          .collect(Collectors.toCollection(ArrayList::new));
    }
  }

  /**
   * Starts from the entry file, since folders often hold broken drafts. Only if that fails is every
   * file tried, for classes that are not where their names say.
   */
  private static String build(Path root, Path entry, Path classes, List<Path> jars)
      throws IOException {
    List<Path> folders = new ArrayList<>();
    for (Path at = entry.getParent(); at.startsWith(root); at = at.getParent()) folders.add(at);
    FILES.setLocationFromPaths(StandardLocation.SOURCE_PATH, folders);
    FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
    List<Path> known = new ArrayList<>(jars);
    known.add(Path.of("classes")); // The shim, which a mended copy of a program may call.
    FILES.setLocationFromPaths(StandardLocation.CLASS_PATH, known);
    String reply = compile(List.of(entry));
    if (reply.startsWith("ok")) return reply;

    List<Path> all = filesIn(root, ".java");
    all.removeIf(path -> path.equals(entry) || path.endsWith("module-info.java"));
    all.add(0, entry);
    String second = compile(all);
    // A driver may find its class only now, and then a method of it wanting.
    String own = Pattern.quote(entry.toUri().getPath());
    boolean isNearer = !Pattern.compile("(?m)^(?!(errors )?" + own + ").*: error: ").matcher(second).find();
    return isNearer ? second : reply;
  }

  private static String compile(List<Path> paths) {
    List<JavaFileObject> sources = new ArrayList<>();
    for (Path path : paths) sources.add(new Source(path));
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    JavacTask task = (JavacTask) JAVAC.getTask(null, NO_MODULE, messages, OPTIONS, null, sources);
    List<String> entryClasses = new ArrayList<>(), declared = new ArrayList<>();
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() != TaskEvent.Kind.GENERATE) return;
            TypeElement type = event.getTypeElement();
            if (event.getSourceFile().toUri().equals(sources.get(0).toUri())) {
              entryClasses.add(task.getElements().getBinaryName(type).toString());
            }
            declared.add(type.getSimpleName().toString());
            for (Element member : task.getElements().getAllMembers(type)) {
              boolean isOwn = !member.getEnclosingElement().toString().startsWith("java.");
              if (isOwn && member.getKind() == ElementKind.METHOD) {
                declared.add(type.getSimpleName() + "." + member.getSimpleName());
              }
            }
          }
        });
    if (task.call()) {
      return "ok " + String.join(" ", entryClasses) + "\n" + String.join(" ", declared);
    }
    return messages.getDiagnostics().stream()
        .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
        .map(Object::toString)
        .collect(Collectors.joining("\n", "errors ", ""));
  }

  /** A file whose name need not match its class: submission systems rename files. */
  private static final class Source extends SimpleJavaFileObject {
    private final Path path;

    Source(Path path) {
      super(path.toUri(), Kind.SOURCE);
      this.path = path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
      return Files.readString(path);
    }

    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return !name.endsWith("-info");
    }
  }
}
