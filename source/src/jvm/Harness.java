package fewest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/** Answers calls of a Java or Kotlin solution. protocol.rs describes the protocol. */
class Harness {
    private static final String MARK = "\0fewest\0";
    private static final int TRACE_FRAMES = 100;
    private static final int TRACE_CAUSES = 5;
    private static final int TEXT_CHARS = 1000;
    private static final int STOPPED_FRAMES = 10;
    private static final File WHERE_FILE = new File("fewest.where");
    private static final int WHERE_PAUSE_MS = 50;

    private final OutputStream pipe = new FileOutputStream(FileDescriptor.out);
    private final Classes classes;
    private final List<Method> candidates;
    private final boolean keepPrints;
    private long started = System.nanoTime();

    Harness(String jar, String[] arguments) throws IOException, ClassNotFoundException {
        classes = new Classes(new File(jar));
        candidates = classes.candidates();
        keepPrints = arguments[0].equals("keep");
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        new Harness("solution.jar", arguments).serve();
    }

    void serve() throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        if (keepPrints) {
            new Watcher().start();
        }
        reply("ready", "");
        for (String request; (request = requests.readLine()) != null;) {
            answer(new StringTokenizer(request));
        }
        // Whatever threads the solution has left running.
        Runtime.getRuntime().halt(0);
    }

    private void answer(StringTokenizer request) throws IOException {
        PrintStream prints = new PrintStream(new Prints(), false, "UTF-8");
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(prints);
        System.setErr(prints);
        Object[] arguments = request.nextToken().equals("load") ? null : arguments(request);
        started = System.nanoTime();
        try {
            if (arguments == null) {
                load();
            } else {
                Method solution = classes.reload(taking(arguments.length - 1));
                replyValue(solution.invoke(Classes.receiver(solution), arguments));
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            replyThrown(wrapper.getCause());
        } catch (ReflectiveOperationException | Error error) {
            replyThrown(error);
        }
    }

    /** Runs the static initialisers and the constructor that a call would. */
    private void load() throws IOException, ReflectiveOperationException {
        StringBuilder takes = new StringBuilder();
        for (int integers : new int[] {0, 2}) {
            if (taking(integers) != null) {
                Classes.receiver(classes.reload(taking(integers)));
                takes.append(integers).append(' ');
            }
        }
        reply(candidates.isEmpty() ? "missing" : "takes", takes.toString());
    }

    /** The likeliest solution that takes so many integers after the board, or null. */
    private Method taking(int integers) {
        for (Method method : candidates) {
            if (method.getParameterCount() == 1 + integers) {
                return method;
            }
        }
        return null;
    }

    static int next(StringTokenizer request) {
        return Integer.parseInt(request.nextToken());
    }

    Object[] arguments(StringTokenizer request) {
        int side = next(request);
        int[][] grid = new int[side][side];
        for (int[] row : grid) {
            for (int col = 0; col < side; col++) {
                row[col] = next(request);
            }
        }
        Object[] arguments = new Object[1 + request.countTokens()];
        arguments[0] = grid;
        for (int at = 1; at < arguments.length; at++) {
            arguments[at] = next(request);
        }
        return arguments;
    }

    private void replyValue(Object value) throws IOException {
        if (value == null) {
            reply("nothing", "");
        } else if (value instanceof Number) {
            reply("number", value.toString());
        } else if (value instanceof CharSequence || value instanceof Character) {
            reply("value", shortened("\"" + value + "\""));
        } else {
            String listed = Arrays.deepToString(new Object[] {value});
            reply("value", shortened(listed.substring(1, listed.length() - 1)));
        }
    }

    private void replyThrown(Throwable thrown) throws IOException {
        if (thrown instanceof OutOfMemoryError) {
            reply("memory", "");
            return;
        }
        StringBuilder trace = places(thrown.getStackTrace());
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < TRACE_CAUSES; depth++) {
            trace.append(depth == 0 ? "" : "Caused by: ");
            trace.append(shortened(cause.toString())).append('\n');
            StackTraceElement[] frames = cause.getStackTrace();
            int end = frames.length;
            while (end > 0 && !classes.contains(frames[end - 1].getClassName())) {
                end--;
            }
            for (StackTraceElement frame : Arrays.copyOf(frames, Math.min(end, TRACE_FRAMES))) {
                trace.append("    at ").append(frame).append('\n');
            }
            cause = cause.getCause();
        }
        reply(thrown instanceof StackOverflowError ? "overflow" : "crash", trace.toString());
    }

    /** The first line of a trace. */
    private StringBuilder places(StackTraceElement[] frames) {
        StringBuilder places = new StringBuilder();
        for (StackTraceElement frame : frames) {
            if (classes.contains(frame.getClassName())) {
                // The compiler names constructors and lambdas itself.
                String name = frame.getMethodName().replaceAll(".*[<$].*", "");
                places.append(frame.getLineNumber()).append(':').append(name).append('\t');
            }
        }
        return places.append('\n');
    }

    private static String shortened(String text) {
        return text.length() > TEXT_CHARS ? text.substring(0, TEXT_CHARS).concat("...") : text;
    }

    void reply(String kind, String text) throws IOException {
        long elapsed = System.nanoTime() - started;
        // Not with +, whose first use costs every new process some 20 ms.
        StringBuilder reply = new StringBuilder(MARK).append(kind).append(' ').append(elapsed);
        pipe.write(reply.append(' ').append(text).append(MARK).toString().getBytes(UTF_8));
    }

    /** Says where the thread that made it is, when that is asked for. */
    private final class Watcher extends Thread {
        private final Thread caller = Thread.currentThread();

        Watcher() {
            // Outside the solution's group, whose threads it may count.
            super(Thread.currentThread().getThreadGroup().getParent(), "watcher");
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                while (!WHERE_FILE.exists()) {
                    Thread.sleep(WHERE_PAUSE_MS);
                }
                reply("stopped", trace());
            } catch (InterruptedException | IOException | OutOfMemoryError error) {
                // The place stays unknown.
            }
        }

        private String trace() {
            StackTraceElement[] frames = caller.getStackTrace();
            StringBuilder trace = places(frames);
            int shown = 0;
            for (StackTraceElement frame : frames) {
                if (classes.contains(frame.getClassName()) && shown++ < STOPPED_FRAMES) {
                    trace.append("    at ").append(frame).append('\n');
                }
            }
            return trace.toString();
        }
    }

    /** Standard output, which a solution cannot close. */
    private final class Prints extends OutputStream {
        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (keepPrints) {
                pipe.write(bytes, start, length);
            }
        }
    }
}
