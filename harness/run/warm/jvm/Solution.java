// The two ways to call a solution's `main` with its static state as new.

package tiltjudge;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

interface Solution {
  void runMain(String[] arguments) throws ReflectiveOperationException;

  /** Loads the classes once, so that they are compiled once, and clears their fields each time. */
  static Solution withStaticReset(ClassFiles files, String mainClass)
      throws ReflectiveOperationException {
    StaticState state = new StaticState(files);
    ClassLoader loader = files.rewritten(ExitRedirector::new).rewritten(state::rewriter).loader();
    Map<Field, Object> blanks = new HashMap<>();
    for (String name : state.owners()) {
      for (Field field : loader.loadClass(name.replace('/', '.')).getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
          field.setAccessible(true);
          blanks.put(field, field.get(null));
        }
      }
    }
    Method main = findMain(loader, mainClass);
    return arguments -> {
      for (Map.Entry<Field, Object> blank : blanks.entrySet()) {
        blank.getKey().set(null, blank.getValue());
      }
      main.invoke(null, (Object) arguments);
    };
  }

  /** Loads the classes anew each time. */
  static Solution withFreshLoader(ClassFiles files, String mainClass)
      throws ReflectiveOperationException {
    ClassFiles redirected = files.rewritten(ExitRedirector::new);
    findMain(redirected.loader(), mainClass);
    return arguments -> findMain(redirected.loader(), mainClass).invoke(null, (Object) arguments);
  }

  static Method findMain(ClassLoader loader, String mainClass) throws ReflectiveOperationException {
    Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
    if (!Modifier.isStatic(main.getModifiers())) {
      throw new NoSuchMethodException("static main");
    }
    main.setAccessible(true);
    return main;
  }
}
