package fewest;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Queue;

/** The numbers inside a value of the solution, in order. None of its own methods is called. */
final class Numbers {
    /** A container with more items is not looked into, and a part with more numbers is one hash. */
    private static final int MOST_ITEMS = 16, MOST_NUMBERS = 12;
    private static final int MOST_DEPTH = 3;
    private static final int HUGE = 1_000_000_000;

    /** Of a class of the library, only the public ones. */
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<List<Field>>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            boolean isOwn = type.getClassLoader() != null;
            List<Field> fields = new ArrayList<>();
            if (isOwn && type.getSuperclass() != null) {
                fields.addAll(get(type.getSuperclass()));
            }
            for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
            return fields;
        }
    };

    private Numbers() {}

    static List<Integer> of(Object value) {
        List<Integer> found = new ArrayList<>();
        add(value, 0, found);
        return found;
    }

    private static void add(Object value, int depth, List<Integer> found) {
        if (value instanceof Number) {
            long number = ((Number) value).longValue();
            found.add(number == (int) number ? (int) number : hashed(number));
        } else if (value instanceof Boolean) {
            found.add((Boolean) value ? 1 : 0);
        } else if (value instanceof Character) {
            found.add((int) (Character) value);
        } else if (value instanceof Enum) {
            found.add(((Enum<?>) value).ordinal());
        } else if (value instanceof CharSequence) {
            found.add(hashed(value.toString()));
        } else {
            int start = found.size();
            for (Object part : depth > MOST_DEPTH ? Collections.emptyList() : parts(value)) {
                add(part, depth + 1, found);
            }
            List<Integer> own = found.subList(start, found.size());
            if (depth > 0 && own.size() > MOST_NUMBERS) {
                int hash = hashed(own.toString());
                own.clear();
                found.add(hash);
            }
        }
    }

    private static int hashed(Object value) {
        int hash = 0;
        for (char symbol : value.toString().toCharArray()) {
            hash = (int) ((hash * 131L + symbol) % 999_999_937);
        }
        return HUGE + hash;
    }

    /** The items of a container, or the fields of an object. What is not looked into has -1. */
    private static List<?> parts(Object value) {
        List<Object> parts = new ArrayList<>();
        if (value instanceof Collection) {
            Collection<?> items = (Collection<?>) value;
            if (items.size() <= MOST_ITEMS && !(items instanceof Queue)) {
                return new ArrayList<>(items);
            }
        } else if (value != null && value.getClass().isArray()) {
            int length = Array.getLength(value);
            for (int at = 0; at < length && length <= MOST_ITEMS; at++) {
                parts.add(Array.get(value, at));
            }
        } else if (value != null) {
            for (Field field : FIELDS.get(value.getClass())) {
                parts.add(read(field, value));
            }
        }
        return parts.isEmpty() ? Collections.singletonList(-1) : parts;
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            throw new Error(error);
        }
    }

    /** The cells of a table that may be a 4x4 board. An array often has some to spare. */
    static List<Integer> ofBoard(Object table) {
        List<Integer> cells = new ArrayList<>();
        if (table instanceof int[][] && ((int[][]) table).length >= 4) {
            for (int at = 0; at < 16; at++) {
                int[] row = ((int[][]) table)[at / 4];
                if (row != null && row.length >= 4) {
                    cells.add(row[at % 4]);
                }
            }
        } else if (table instanceof String && ((String) table).matches("\\d{16}")) {
            for (char digit : ((String) table).toCharArray()) {
                cells.add(digit - '0');
            }
        } else if (table instanceof int[] || table instanceof List) {
            return of(table);
        }
        return cells;
    }

    /** Puts number in the place of the one at index. An array or an object is itself changed. */
    static Object replaced(Object value, int index, int number) {
        if (value instanceof Number || value == null) {
            return index == 0 && value instanceof Integer ? (Object) number : value;
        }
        List<?> parts = parts(value);
        for (int at = 0; at < parts.size() && index >= 0; at++) {
            List<Integer> own = new ArrayList<>();
            add(parts.get(at), 1, own);
            if (index < own.size()) {
                write(value, at, replaced(parts.get(at), index, number));
            }
            index -= own.size();
        }
        return value;
    }

    @SuppressWarnings("unchecked")
    private static void write(Object owner, int at, Object part) {
        try {
            if (owner.getClass().isArray()) {
                Array.set(owner, at, part);
            } else if (owner instanceof List) {
                ((List<Object>) owner).set(at, part);
            } else {
                FIELDS.get(owner.getClass()).get(at).set(owner, part);
            }
        } catch (IllegalAccessException error) {
            throw new Error(error);
        }
    }
}
