package gallows;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.tools.javac.api.JavacTaskPool;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles and runs many mutants of a Java program. driver.cpp says how it is called. */
public final class MutantDriver {
  private static final Path BOX = Path.of(System.getProperty("java.class.path"));
  private static final PrintStream RESULTS = System.out;
  private static final long START = System.nanoTime();
  private static final int STATUS_WHEN_STOPPED = 124;
  private static final double SECONDS_FOR_ALL = 1;
  private static final double SECONDS_TO_WARM_UP = 0.3;

  private MutantDriver() {}

  /** Does one of the two commands. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    double seconds = Double.parseDouble(arguments[1]);
    if (arguments[0].equals("compile")) {
      compileAll(seconds, arguments[2], List.of(arguments).subList(3, arguments.length));
    } else {
      runAll(seconds, Integer.parseInt(arguments[2]), arguments[4]);
    }
    Runtime.getRuntime().halt(0);
  }

  /** A mutant calls this in place of System.exit. */
  public static void exit(int status) {
    throw new Exit(status);
  }

  private static double elapsed() {
    return (System.nanoTime() - START) / 1e9;
  }

  /** Gives null at the end. */
  private static byte[] readRecord(InputStream records) throws IOException {
    int size = 0;
    int digit = records.read();
    for (; digit >= '0'; digit = records.read()) {
      size = 10 * size + digit - '0';
    }
    return digit < 0 ? null : records.readNBytes(size);
  }

  private static void writeRecord(ByteArrayOutputStream bytes, String facts) throws IOException {
    RESULTS.println(bytes.size() + facts);
    bytes.writeTo(RESULTS);
    RESULTS.flush();
  }

  private static JavaFileObject sourceOf(String name, String text) {
    String tamed =
        text.replace("System.exit(", "gallows.MutantDriver.exit(")
            .replace("new FileOutputStream(FileDescriptor.out)", "System.out")
            .replace("new FileInputStream(FileDescriptor.in)", "System.in");
    return new SimpleJavaFileObject(BOX.resolve(name).toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoresErrors) {
        return tamed;
      }
    };
  }

  private static void compileAll(double seconds, String edited, List<String> names)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    ClassKeeper keeper = new ClassKeeper(javac.getStandardFileManager(null, null, UTF_8));
    List<String> options = List.of("-proc:none", "-nowarn", "-g:none", "-XDstringConcat=inline");
    Writer nowhere = Writer.nullWriter();
    // With no listener, a pool's javac crashes at its first note or warning.
    DiagnosticListener<JavaFileObject> deaf = diagnostic -> {};
    // As for JShell, it keeps what javac has read of the library. That makes it six times as fast.
    JavacTaskPool pool = new JavacTaskPool(1);
    for (byte[] text; elapsed() < seconds && (text = readRecord(System.in)) != null; ) {
      List<JavaFileObject> sources = new ArrayList<>();
      for (String name : names) {
        byte[] bytes = name.equals(edited) ? text : Files.readAllBytes(BOX.resolve(name));
        sources.add(sourceOf(name, new String(bytes, UTF_8)));
      }
      if (!pool.getTask(nowhere, keeper, deaf, options, null, sources, task -> task.call())) {
        keeper.classes.reset();
      }
      writeRecord(keeper.classes, "");
      keeper.classes.reset();
    }
  }

  private static void runAll(double seconds, int mostBytes, String mainClass)
      throws IOException, InterruptedException {
    byte[] input = System.in.readAllBytes();
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    InputStream mutants = new BufferedInputStream(new FileInputStream("gallows-mutants"));
    int written = 0;
    double allowed = seconds + SECONDS_TO_WARM_UP;
    for (byte[] classes; (classes = readRecord(mutants)) != null; allowed = seconds) {
      Output output = new Output(mostBytes);
      System.setIn(new ByteArrayInputStream(input));
      System.setOut(new PrintStream(output, false, UTF_8));
      double start = elapsed();
      Mutant mutant = new Mutant(new Loader(classes), mainClass);
      if (!mutant.runUntil(start + allowed)) {
        Runtime.getRuntime().halt(STATUS_WHEN_STOPPED);
      }
      writeRecord(output, " " + mutant.status + " " + (elapsed() - start));
      written += output.size();
      if (elapsed() > SECONDS_FOR_ALL || written > mostBytes) {
        return;
      }
    }
  }

  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;
    final int status;

    Exit(int status) {
      this.status = status;
    }
  }

  private static final class Output extends ByteArrayOutputStream {
    private final int mostBytes;

    Output(int mostBytes) {
      this.mostBytes = mostBytes;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int size) {
      if (size() > mostBytes) {
        throw new Exit(1);
      }
      super.write(bytes, offset, size);
    }
  }

  /** Takes what javac makes: for each class, its name, its size and its bytes. */
  private static final class ClassKeeper extends ForwardingJavaFileManager<JavaFileManager> {
    final ByteArrayOutputStream classes = new ByteArrayOutputStream();

    ClassKeeper(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(BOX.toUri(), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() throws IOException {
              DataOutputStream kept = new DataOutputStream(classes);
              kept.writeUTF(name);
              kept.writeInt(size());
              writeTo(kept);
            }
          };
        }
      };
    }
  }

  /** Each mutant has its own, so its static fields start afresh. */
  private static final class Loader extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();

    Loader(byte[] bytes) throws IOException {
      DataInputStream kept = new DataInputStream(new ByteArrayInputStream(bytes));
      while (kept.available() > 0) {
        classes.put(kept.readUTF(), kept.readNBytes(kept.readInt()));
      }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  /** The threads of one run. */
  private static final class Mutant extends ThreadGroup implements Runnable {
    private static final long STACK_BYTES = 64 << 20;
    private final ClassLoader loader;
    private final String mainClass;
    volatile int status;

    Mutant(ClassLoader loader, String mainClass) {
      super("mutant");
      this.loader = loader;
      this.mainClass = mainClass;
    }

    boolean runUntil(double end) throws InterruptedException {
      new Thread(this, this, "main", STACK_BYTES).start();
      Thread[] running = new Thread[1];
      while (enumerate(running) > 0 && elapsed() < end) {
        running[0].join(1);
      }
      return activeCount() == 0;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
      status = thrown instanceof Exit exit ? exit.status : 1;
    }

    @Override
    public void run() {
      try {
        Class<?> type = loader.loadClass(mainClass);
        for (Method method : type.getDeclaredMethods()) {
          if (method.getName().equals("main") && method.getParameterCount() <= 1) {
            method.setAccessible(true);
            Object[] given = method.getParameterCount() == 0 ? null : new Object[] {new String[0]};
            method.invoke(Modifier.isStatic(method.getModifiers()) ? null : newOne(type), given);
            return;
          }
        }
      } catch (InvocationTargetException thrown) {
        uncaughtException(null, thrown.getCause());
      } catch (ReflectiveOperationException thrown) {
        uncaughtException(null, thrown);
      }
    }

    private static Object newOne(Class<?> type) throws ReflectiveOperationException {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    }
  }
}
