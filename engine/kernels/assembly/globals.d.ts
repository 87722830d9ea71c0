/** TypeScript looks for this wherever a class is decorated, and AssemblyScript's library lacks it. */
interface ClassDecoratorContext {}
