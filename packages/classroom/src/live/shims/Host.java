// Plays a Java program's games in one JVM, each in a new class loader. See ../host.ts for the protocol.
package labreferee;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

public final class Host {
    private static final int FRAMES = 6;
    private static final InputStream REPLIES = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final java.util.concurrent.BlockingQueue<String> ENDINGS = new java.util.concurrent.LinkedBlockingQueue<>();

    public static void main(String[] args) throws Exception {
        while (reply() != null) {
            System.setIn(new Keyboard());
            System.setOut(new PrintStream(new Screen(), true, "UTF-8"));
            System.setErr(System.out);
            new Game(args[0]).start();
            tell("end\t" + ENDINGS.take());
        }
        Runtime.getRuntime().halt(0);
    }

    private static void tell(String event) throws IOException {
        System.out.flush();
        OUT.write(("\0lab\t" + event.replace('\n', '\t') + "\n").getBytes("UTF-8"));
    }

    private static String reply() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next; (next = REPLIES.read()) != '\n'; line.write(next)) if (next < 0) return null;
        return line.toString("UTF-8");
    }

    private static String site() {
        return StackWalker.getInstance().walk(stack -> {
            StringBuilder site = new StringBuilder();
            Iterator<StackWalker.StackFrame> frames = stack.iterator();
            for (int left = FRAMES; left > 0 && frames.hasNext(); ) {
                StackWalker.StackFrame frame = frames.next();
                if (!Loader.isStudents(frame.getClassName())) continue;
                // Its place in the bytecode, since one line may hold several draws.
                site.append(frame.getClassName() + "." + frame.getMethodName() + ":" + frame.getByteCodeIndex());
                left--;
            }
            return site.toString();
        });
    }

    private static String request(String event) {
        try {
            tell(event + "\t" + site());
            String reply = reply();
            if (reply == null || reply.isEmpty()) exit(0);
            return reply.substring(1);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static int draw(int bound) {
        return Integer.parseInt(request("draw\t" + bound));
    }

    /** The thread waits for ever, since a program could catch whatever was thrown to end it. */
    public static void exit(int status) {
        ENDINGS.add(Integer.toString(status));
        while (true) java.util.concurrent.locks.LockSupport.park();
    }

    public static double random() {
        return draw(Integer.MAX_VALUE) / (double) Integer.MAX_VALUE;
    }

    public static void sleep(long milliseconds) {}

    public static void sleep(long milliseconds, int nanoseconds) {}

    public static void sleep(java.time.Duration time) {}

    /** Stands in for TimeUnit. */
    public enum Unit {
        NANOSECONDS, MICROSECONDS, MILLISECONDS, SECONDS, MINUTES, HOURS, DAYS;

        public void sleep(long time) {}
    }

    /** Stands in for Random and its relatives. */
    @SuppressWarnings("serial")
    public static class Dice extends Random {
        public Dice() {}
        public Dice(long seed) {}
        public static Dice current() { return new Dice(); }
        public static Dice getInstanceStrong() { return new Dice(); }
        public int nextInt() { return draw(Integer.MAX_VALUE); }
        public int nextInt(int bound) { return bound > 0 ? draw(bound) : super.nextInt(bound); }
        public int nextInt(int least, int bound) { return least + nextInt(bound - least); }
        public long nextLong() { return nextInt(); }
        public boolean nextBoolean() { return draw(2) == 1; }
        public double nextDouble() { return random(); }
        public float nextFloat() { return (float) random(); }
    }

    /** Gives one line at a time, as a terminal does. */
    private static final class Keyboard extends InputStream {
        private InputStream line = new ByteArrayInputStream(new byte[0]);
        private boolean isClosed;

        private InputStream typed() throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            if (line.available() == 0) line = new ByteArrayInputStream((request("ask") + "\n").getBytes("UTF-8"));
            return line;
        }

        public int read() throws IOException { return typed().read(); }
        public int read(byte[] bytes, int from, int most) throws IOException { return typed().read(bytes, from, most); }
        public int available() throws IOException { return line.available(); }
        public void close() { isClosed = true; }
    }

    /** A game that closes it must not close the next game's. */
    private static final class Screen extends OutputStream {
        public void write(int one) throws IOException { OUT.write(one); }
        public void write(byte[] bytes, int from, int length) throws IOException { OUT.write(bytes, from, length); }
    }

    private static final class Game extends Thread {
        private final String mainClass;

        Game(String mainClass) {
            super(new ThreadGroup("game"), "main");
            this.mainClass = mainClass;
        }

        public void run() {
            try {
                callMain(Class.forName(mainClass, true, new Loader()));
                Thread[] others = new Thread[64];
                for (Thread other : Arrays.copyOf(others, getThreadGroup().enumerate(others)))
                    if (other != this && !other.isDaemon()) other.join();
                ENDINGS.add("0");
            } catch (Throwable error) {
                Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
                StringBuilder trace = new StringBuilder("1\nException in thread \"main\" " + cause);
                int frames = 0;
                for (StackTraceElement frame : cause.getStackTrace())
                    if (Loader.isStudents(frame.getClassName()) && frames++ < FRAMES) trace.append("\n    at " + frame);
                ENDINGS.add(trace.toString());
            }
        }

        /** Since Java 25, `main` needs neither `static` nor its arguments. */
        private static void callMain(Class<?> program) throws Exception {
            for (Method main : program.getDeclaredMethods()) {
                if (!main.getName().equals("main")) continue;
                Constructor<?> maker = Modifier.isStatic(main.getModifiers()) ? null : program.getDeclaredConstructor();
                if (maker != null) maker.setAccessible(true);
                main.setAccessible(true);
                Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
                main.invoke(maker == null ? null : maker.newInstance(), arguments);
                return;
            }
        }
    }

    /** Loads the student's classes, with their constants pointed at the stand-ins above. */
    private static final class Loader extends ClassLoader {
        private static final Map<String, byte[]> CLASSES = new java.util.concurrent.ConcurrentHashMap<>();
        private static final List<String> CALLS = Arrays.asList(
            "java/lang/Math.random", "java/lang/StrictMath.random", "java/lang/Thread.sleep", "java/lang/System.exit");
        private static final String GENERATORS =
            "java/(util/(Splittable|concurrent/ThreadLocal)?|security/Secure)Random(?![\\w$])";
        private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
        /** The bytes that each kind of constant takes, by its tag: the JVM Specification, section 4.4. */
        private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        static boolean isStudents(String name) {
            return CLASSES.containsKey(name);
        }

        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            File file = new File(name.replace('.', '/') + ".class");
            if (name.startsWith("labreferee.") || !file.isFile()) return super.loadClass(name, resolve);
            try {
                if (!isStudents(name)) CLASSES.put(name, rewired(Files.readAllBytes(file.toPath())));
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
        }

        private static int number(byte[] bytes, int at) {
            return (bytes[at] & 255) << 8 | bytes[at + 1] & 255;
        }

        private static byte[] rewired(byte[] original) throws IOException {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(original));
            long header = in.readLong();
            int count = in.readUnsignedShort();
            int[] tags = new int[count];
            String[] texts = new String[count];
            byte[][] bodies = new byte[count][];
            for (int at = 1; at < count; at += tags[at] == LONG || tags[at] == DOUBLE ? 2 : 1) {
                tags[at] = in.readUnsignedByte();
                if (tags[at] == TEXT) texts[at] = in.readUTF();
                else in.readFully(bodies[at] = new byte[SIZES[tags[at]]]);
            }

            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.writeLong(header);
            // Two constants are added: this class's name, and this class.
            out.writeShort(count + 2);
            for (int at = 1; at < count; at++) {
                if (tags[at] == 0) continue;
                out.writeByte(tags[at]);
                byte[] body = bodies[at];
                if (tags[at] == TEXT) {
                    out.writeUTF(texts[at].contains("java/") ? withStandIns(texts[at]) : texts[at]);
                } else if (tags[at] == METHOD) {
                    String owner = texts[number(bodies[number(body, 0)], 0)];
                    String method = texts[number(bodies[number(body, 2)], 0)];
                    out.writeShort(CALLS.contains(owner + "." + method) ? count + 1 : number(body, 0));
                    out.writeShort(number(body, 2));
                } else {
                    out.write(body);
                }
            }
            out.writeByte(TEXT);
            out.writeUTF("labreferee/Host");
            out.writeByte(CLASS);
            out.writeShort(count);
            out.write(original, original.length - in.available(), in.available());
            return bytes.toByteArray();
        }

        private static String withStandIns(String text) {
            return text.replaceAll(GENERATORS, "labreferee/Host\\$Dice")
                .replace("java/util/concurrent/TimeUnit", "labreferee/Host$Unit");
        }
    }
}
