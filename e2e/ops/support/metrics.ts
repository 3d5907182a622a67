/** One figure from a process's metrics port. */
export async function readMetric(port: number | string, name: string): Promise<number> {
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return Number(new RegExp(`^dungeonpig_${name} (\\S+)$`, "m").exec(text)?.[1]);
}
