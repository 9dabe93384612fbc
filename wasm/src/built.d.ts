// What the build supplies under these names.

/** The compiled core. */
declare module "summa-core" {
  export default function instantiate(hooks: {
    printErr(text: string): void;
  }): Promise<Record<string, unknown>>;
}

/** The worker's script. */
declare module "summa-thread-text" {
  const script: string;
  export default script;
}
