package fewest;

import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.StringTokenizer;

/**
 * The harness of a rewritten solution, and the hooks that this calls. A hook gives back the value
 * that it is given. recording.rs describes the log.
 */
public final class Recorder extends Harness {
    private static final int LOG_CHARS = 4_000_000;
    private static final int CALLS_WITH_BOARDS = 400;
    /** A file that is short enough to be rewritten has fewer sites. */
    private static final int SITES = 1 << 16;
    /** The details that a request may ask for. */
    private static final int QUEUES = 0, ALL = 1, BOARDS = 2;

    private static int from, to, wanted, steps;
    private static boolean isCut;
    /** Each is a site, a visit to it, the index of a number, and its new value. */
    private static int[][] changes;
    private static final int[] visits = new int[SITES];
    private static final StringBuilder lines = new StringBuilder();
    /** Those of the reads and writes that are under way. */
    private static final List<Integer> keys = new ArrayList<>();
    private static final List<Object> tables = new ArrayList<>();

    private Recorder(String[] arguments) throws IOException, ClassNotFoundException {
        super("recorded.jar", arguments);
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        new Recorder(arguments).serve();
    }

    @Override
    Object[] arguments(StringTokenizer request) {
        from = next(request);
        to = next(request);
        wanted = next(request);
        changes = new int[next(request)][];
        for (int at = 0; at < changes.length; at++) {
            changes[at] = new int[] {next(request), next(request), next(request), next(request)};
        }
        steps = 0;
        isCut = false;
        Arrays.fill(visits, 0);
        lines.setLength(0);
        keys.clear();
        tables.clear();
        return super.arguments(request);
    }

    /** However a call ends, the reply is its log. */
    @Override
    void reply(String kind, String text) throws IOException {
        if (kind.equals("ready")) {
            super.reply(kind, text);
        } else {
            String answer = isCut ? "cut" : kind.equals("number") ? text : "none";
            super.reply("log", answer + " " + steps + lines);
        }
    }

    /** Logs one event, and says whether the request changes it. */
    private static boolean event(int site, int detail, Object value) {
        if (++steps > from && (steps > to || lines.length() > LOG_CHARS)) {
            isCut = true;
            throw new Error("out of steps");
        } else if (steps > from && detail <= wanted) {
            lines.append('\n').append(site);
            for (int number : Numbers.of(value)) {
                lines.append(' ').append(number);
            }
        }
        boolean isChanged = false;
        for (int[] change : changes) {
            isChanged |= change[0] == site && change[1] == visits[site];
        }
        visits[site]++;
        return isChanged;
    }

    public static void log(int site) {
        event(site, ALL, Collections.emptyList());
    }

    public static boolean test(int site, boolean holds) {
        return event(site, ALL, holds) != holds;
    }

    public static void each(int site, Object item) {
        event(site, QUEUES, item);
    }

    public static <T> T queue(int site, T item) {
        event(site, QUEUES, item);
        return item;
    }

    public static <T> T look(int site, T key) {
        event(site, ALL, key);
        return key;
    }

    public static <T> T argument(int site, T value) {
        log(site);
        return value;
    }

    public static <T> T scan(int site, T container) {
        boolean isList = container instanceof List || container instanceof Deque;
        event(site, ALL, isList ? ((Collection<?>) container).size() : 0);
        return container;
    }

    @SuppressWarnings("unchecked")
    public static <T> T result(int site, T value) {
        int nth = visits[site];
        if (event(site, ALL, value)) {
            for (int[] change : changes) {
                if (change[0] == site && change[1] == nth) {
                    value = (T) Numbers.replaced(value, change[2], change[3]);
                }
            }
        }
        return value;
    }

    /** Reversed, min gives the greater, and a sort swaps the first two. */
    public static int least(int site, int one, int other) {
        return other < one == test(site, true) ? other : one;
    }

    public static long least(int site, long one, long other) {
        return other < one == test(site, true) ? other : one;
    }

    public static double least(int site, double one, double other) {
        return other < one == test(site, true) ? other : one;
    }

    public static void sorted(int site, Object items) {
        Object list = items instanceof Object[] ? Arrays.asList((Object[]) items) : items;
        if (!test(site, true) && list instanceof List && ((List<?>) list).size() > 1) {
            Collections.swap((List<?>) list, 0, 1);
        }
    }

    public static int key(int index) {
        keys.add(index);
        return index;
    }

    /** The array that the next read is from. */
    public static <T> T table(T array) {
        tables.add(array);
        return array;
    }

    public static int read(int site, int count, int index) {
        Object value = Array.get(tables.remove(tables.size() - 1), index);
        boolean isNumber = value instanceof Number || value instanceof Boolean;
        keys.add(keys.size() - count, isNumber ? Numbers.of(value).get(0) : -1);
        return write(site, count + 1, index);
    }

    public static int write(int site, int count, int index) {
        List<Integer> own = keys.subList(keys.size() - count, keys.size());
        event(site, ALL, own);
        own.clear();
        return index;
    }

    /** Says whether boards are to be logged. */
    public static boolean function(int site, Object... arguments) {
        event(site, ALL, Arrays.asList(arguments));
        return wanted == BOARDS && visits[site] <= CALLS_WITH_BOARDS;
    }

    public static void boards(int site, Object... tables) {
        for (int name = 0; name < tables.length; name++) {
            List<Integer> cells = Numbers.ofBoard(tables[name]);
            if (cells.size() == 16) {
                event(site, ALL, Arrays.asList(name, cells.subList(0, 8), cells.subList(8, 16)));
            }
        }
    }
}
