package fewest;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The solution's classes, and the way to its {@code solution} method. */
final class Classes {
    private final Map<String, byte[]> own = new LinkedHashMap<>();

    /** Loads Kotlin's library, once for all calls. */
    private final ClassLoader library;

    Classes(File file) throws IOException {
        library = new URLClassLoader(new URL[] {file.toURI().toURL()});
        try (ZipFile jar = new ZipFile(file)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String path = entry.getName();
                if (path.endsWith(".class") && !path.startsWith("kotlin/")
                    && !path.startsWith("META-")) {
                    byte[] bytes = new byte[(int) entry.getSize()];
                    new DataInputStream(jar.getInputStream(entry)).readFully(bytes);
                    own.put(path.substring(0, path.lastIndexOf('.')).replace('/', '.'), bytes);
                }
            }
        }
    }

    boolean contains(String name) {
        return own.containsKey(name);
    }

    /** The methods named solution that take a grid and integers, the likeliest one first. */
    List<Method> candidates() throws ClassNotFoundException {
        List<Method> methods = new ArrayList<>();
        ClassLoader loader = new Fresh();
        for (String name : own.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (method.getName().equals("solution") && isCallable(method)) {
                    methods.add(method);
                }
            }
        }
        methods.sort(new Likeliest());
        return methods;
    }

    /** The same method, in classes whose static fields have never been touched. */
    Method reload(Method method) throws ReflectiveOperationException {
        Class<?> owner = Class.forName(method.getDeclaringClass().getName(), true, new Fresh());
        Method fresh = owner.getDeclaredMethod(method.getName(), method.getParameterTypes());
        fresh.setAccessible(true);
        return fresh;
    }

    /** The object to call a method on, or null for a static one. */
    static Object receiver(Method method) throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : make(method.getDeclaringClass());
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> maker =
            inner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        maker.setAccessible(true);
        return inner ? maker.newInstance(make(outer)) : maker.newInstance();
    }

    private static boolean isCallable(Method method) {
        Class<?>[] types = method.getParameterTypes();
        for (int at = 1; at < types.length; at++) {
            if (types[at] != int.class&& types[at] != long.class&& types[at] != Integer.class) {
                return false;
            }
        }
        boolean hasBody = !Modifier.isAbstract(method.getModifiers()) && !method.isBridge();
        return hasBody && types.length > 0 && types[0] == int[][].class;
    }

    /** The site's class name counts most, then being a top-level class, then being public. */
    private static final class Likeliest implements Comparator<Method> {
        @Override
        public int compare(Method one, Method other) {
            return score(other) - score(one);
        }

        private int score(Method method) {
            Class<?> owner = method.getDeclaringClass();
            return (owner.getSimpleName().equals("Solution") ? 4 : 0)
                + (owner.getEnclosingClass() == null ? 2 : 0)
                + (Modifier.isPublic(owner.getModifiers()) ? 1 : 0);
        }
    }

    private final class Fresh extends ClassLoader {
        Fresh() {
            super(library);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
            byte[] bytes = own.get(name);
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
