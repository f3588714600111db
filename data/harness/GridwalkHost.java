package gridwalk;

import java.io.*;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;

/**
 * Usage: gridwalk.GridwalkHost CLASS [ARGUMENT...]. Runs that again and again, as
 * src/judge/hosts.h describes.
 *
 * Each run loads the program's classes anew, so their statics are fresh. What all classes share
 * cannot be renewed: the host ends when the program reaches for that, or leaves a thread behind.
 */
public class GridwalkHost {
    /** The library's classes that a program may use: those that begin so, but for the second list. */
    static final String[] ALLOWED = {
        "java.lang.", "java.util.", "java.io.", "java.math.", "java.text.", "java.nio.charset.",
        "java.awt.Point", "jdk.internal.reflect."};
    static final String[] SHARED = {
        "java.lang.Process", "java.lang.ClassLoader", "java.lang.ThreadGroup", "java.lang.IO",
        "java.lang.management.", "java.lang.reflect.Field", "java.util.TimeZone",
        "java.util.logging.", "java.util.prefs.", "java.io.File", "java.io.RandomAccessFile"};

    static final Locale LOCALE = Locale.getDefault();

    static volatile Run run;

    /** What the program gets for System. A run that needs more of it fails. */
    public static class StandIn {
        public static InputStream in;
        public static PrintStream out, err;

        public static void exit(int status) { run.exit(status); }
        public static void gc() { System.gc(); }
        public static long nanoTime() { return System.nanoTime(); }
        public static long currentTimeMillis() { return System.currentTimeMillis(); }
        public static String lineSeparator() { return System.lineSeparator(); }
        public static String getProperty(String name) { return System.getProperty(name); }
        public static void arraycopy(Object from, int start, Object to, int at, int length) {
            System.arraycopy(from, start, to, at, length);
        }
    }

    static boolean beginsWithAny(String name, String[] beginnings) {
        for (String beginning : beginnings)
            if (name.startsWith(beginning)) return true;
        return false;
    }

    static void end() {
        Runtime.getRuntime().halt(0);
    }

    static class Loader extends ClassLoader {
        /** A name as a class file holds it. */
        static String spell(Class<?> type) {
            return "\1\0" + (char) type.getName().length() + type.getName().replace('.', '/');
        }

        Class<?> define(String name, File file) throws ClassNotFoundException {
            try (InputStream stream = new FileInputStream(file)) {
                byte[] bytes = new String(stream.readAllBytes(), StandardCharsets.ISO_8859_1)
                    .replace(spell(System.class), spell(StandIn.class))
                    .getBytes(StandardCharsets.ISO_8859_1);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolves)
                throws ClassNotFoundException {
            if (name.equals(StandIn.class.getName())) return StandIn.class;
            if (name.equals("java.lang.Runtime") || beginsWithAny(name, SHARED)) end();
            if (beginsWithAny(name, ALLOWED)) return super.loadClass(name, resolves);

            File file = new File(name.replace('.', '/') + ".class");
            if (!file.exists()) end();
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : define(name, file);
        }
    }

    /** The threads of one run. */
    static class Run extends ThreadGroup implements Runnable {
        final String[] command;
        final OutputStream output;
        volatile boolean hasExited, hasFailed;

        Run(String[] command, OutputStream output) {
            super("main");
            this.command = command;
            this.output = output;
        }

        /** The thread must unwind, but nothing that it does on the way may count. */
        void exit(int status) {
            try {
                output.close();
            } catch (IOException error) {
                end();
            }
            hasFailed |= !hasExited && status != 0;
            hasExited = true;
            throw new Error();
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            hasFailed |= !hasExited;
        }

        @Override
        public void run() {
            try {
                Method main = new Loader().loadClass(command[0]).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) Arrays.copyOfRange(command, 1, command.length));
            } catch (ReflectiveOperationException thrown) {
                uncaughtException(Thread.currentThread(), thrown);
            }
        }

        void finish() throws InterruptedException {
            Thread[] first = {new Thread(this, this, "main")};
            first[0].start();
            do {
                if (first[0].isDaemon()) end();
                first[0].join();
            } while (enumerate(first) > 0);
        }
    }

    /** As the real one, it keeps single bytes back until a line ends. */
    static PrintStream print(OutputStream file) {
        return new PrintStream(new BufferedOutputStream(file, 128), true);
    }

    static boolean serve(String[] command, String folder) throws Exception {
        try (InputStream input = new FileInputStream(folder.concat(".in"));
             OutputStream output = new FileOutputStream(folder.concat(".out"));
             OutputStream errors = new FileOutputStream(folder.concat(".err"))) {
            StandIn.in = new BufferedInputStream(input);
            StandIn.out = print(output);
            System.setErr(StandIn.err = print(errors));
            Locale.setDefault(LOCALE);
            run = new Run(command, output);
            run.finish();
            return !run.hasFailed;
        }
    }

    public static void main(String[] command) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        OutputStream replies = new FileOutputStream(FileDescriptor.out);

        replies.write('+');
        for (String folder; (folder = requests.readLine()) != null;)
            replies.write(serve(command, folder) ? '+' : '-');
    }
}
