package fewest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles the file of its first argument into the jar of its second. Unlike the javac command, it
 * lets a public class have any name, and writes no file named after a class, which the locale might
 * not be able to spell.
 */
final class Compiler {
    /** Inline concatenation is far quicker to load for each call than invokedynamic. */
    private static final List<String> OPTIONS =
        Arrays.asList("-g", "-nowarn", "-proc:none", "-Xmaxerrs", "5", "-XDstringConcat=inline");

    private Compiler() {}

    public static void main(String[] arguments) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        boolean compiled;
        try (Writer errors = new OutputStreamWriter(System.err, UTF_8);
            ZipOutputStream jar = new ZipOutputStream(new FileOutputStream(arguments[1]))) {
            JavaFileManager files =
                new IntoJar(javac.getStandardFileManager(null, null, UTF_8), jar);
            List<Source> sources = Collections.singletonList(new Source(arguments[0]));
            compiled = javac.getTask(errors, files, null, OPTIONS, null, sources).call();
        }
        System.exit(compiled ? 0 : 1);
    }

    private static final class Source extends SimpleJavaFileObject {
        Source(String file) {
            super(URI.create(file), Kind.SOURCE);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            return new String(Files.readAllBytes(Paths.get(getName())), UTF_8);
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.equals("module-info") && !name.equals("package-info");
        }
    }

    private static final class IntoJar extends ForwardingJavaFileManager<JavaFileManager> {
        private final ZipOutputStream jar;

        IntoJar(JavaFileManager files, ZipOutputStream jar) {
            super(files);
            this.jar = jar;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
            Location location, String name, Kind kind, FileObject sibling) throws IOException {
            // The recorder is loaded once, and not for each call.
            if (name.startsWith("fewest.")) {
                return super.getJavaFileForOutput(location, name, kind, sibling);
            }
            return new SimpleJavaFileObject(URI.create("solution.jar"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() throws IOException {
                            jar.putNextEntry(new ZipEntry(name.replace('.', '/') + ".class"));
                            writeTo(jar);
                        }
                    };
                }
            };
        }
    }
}
