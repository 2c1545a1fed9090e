// What src/browser.rs exports. wasm-bindgen writes the module itself.

export default function load(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(handheld: boolean): void;
export function continueRun(): void;
export function openLink(link: string): void;
export function openFile(name: string, bytes: Uint8Array, tick?: number): void;
export function openMod(url: string, bytes: Uint8Array, link: string): void;
export function refuseFile(name: string, why: string, value: number): void;
export function enterText(text?: string): void;
export function addFont(region: string, regular: Uint8Array, bold: Uint8Array): void;
export function runTask(task: number, input: Uint8Array): Uint8Array;
