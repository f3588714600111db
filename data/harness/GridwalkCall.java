import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/**
 * Usage: GridwalkCall CLASS [OWNER.]METHOD. Calls that method; src/judge/call.h describes the input.
 * Common names are spelled in full, since the learner may have classes of the same names.
 */
public class GridwalkCall {
    static java.util.StringTokenizer words;

    static int readNumber() {
        return Integer.parseInt(words.nextToken());
    }

    /** A Long, or an array of them, or an array of those. */
    static Object readArgument() {
        String kind = words.nextToken();
        Long[][] rows = new Long[readNumber()][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = new Long[readNumber()];
            for (int i = 0; i < rows[row].length; i++)
                rows[row][i] = Long.valueOf(words.nextToken());
        }
        return kind.equals("n") ? rows[0][0] : kind.equals("l") ? rows[0] : rows;
    }

    static Object convert(Object value, Type type) {
        if (value instanceof Long) {
            long number = (Long) value;
            if (type == char.class || type == Character.class) return (char) number;
            if (type == String.class) return String.valueOf((char) number);
            if (type == long.class || type == Long.class) return number;
            return (int) number;
        }
        if (type == String.class) return new String((char[]) convert(value, char[].class));

        Object[] items = (Object[]) value;
        if (type instanceof ParameterizedType) {
            java.util.ArrayList<Object> list = new java.util.ArrayList<>();
            for (Object item : items)
                list.add(convert(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
            return list;
        }
        Class<?> itemType = ((Class<?>) type).getComponentType();
        Object array = Array.newInstance(itemType, items.length);
        for (int i = 0; i < items.length; i++)
            Array.set(array, i, convert(items[i], itemType));
        return array;
    }

    /** Of several with that name and as many parameters, a public one. */
    static Method findMethod(Class<?> owner, String name, int count) throws NoSuchMethodException {
        Method found = null;
        for (Method method : owner.getDeclaredMethods())
            if (method.getName().equals(name) && method.getParameterCount() == count
                    && (found == null || java.lang.reflect.Modifier.isPublic(method.getModifiers())))
                found = method;
        if (found == null) throw new NoSuchMethodException(name);
        return found;
    }

    public static void main(String[] arguments) throws Throwable {
        words = new java.util.StringTokenizer(new String(System.in.readAllBytes()));
        readNumber();

        Object[] given = new Object[readNumber()];
        Class<?> owner = Class.forName(arguments[0]);
        Constructor<?> constructor = owner.getDeclaredConstructor();
        String name = arguments[1].substring(arguments[1].indexOf('.') + 1);
        Method method = findMethod(owner, name, given.length);
        for (int i = 0; i < given.length; i++)
            given[i] = convert(readArgument(), method.getGenericParameterTypes()[i]);
        constructor.setAccessible(true);
        method.setAccessible(true);
        try {
            Object result = method.invoke(constructor.newInstance(), given);
            String inBrackets = java.util.Arrays.deepToString(new Object[] {result});
            System.out.print("\n@answer ");
            System.out.println(inBrackets.substring(1, inBrackets.length() - 1));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
