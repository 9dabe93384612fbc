/** The compiled core, which the build supplies under this name. */
declare module "summa-core" {
  export default function instantiate(): Promise<Record<string, unknown>>;
}
