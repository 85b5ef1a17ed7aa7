// Compiles the library to WebAssembly, and writes it as src/generated/wasm.ts.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const target = "wasm32-unknown-unknown";
const folder = "../../target/js";

const flags = [
  // The package resets the stack pointer after a trap.
  "-Clink-arg=--export=__stack_pointer",
  // These save an eighth of the size, and searches stay as fast. At opt-level "s" some halve.
  "-Clink-arg=--compress-relocations",
  "-Copt-level=2",
  "-Cllvm-args=-inline-threshold=25 -inlinehint-threshold=50 -unroll-runtime=false",
];

function compile() {
  const libraries = execFileSync("rustc", ["--print=target-libdir", `--target=${target}`]);
  if (!existsSync(libraries.toString().trim())) {
    console.error(`This Rust cannot build WebAssembly. Run: rustup target add ${target}`);
    process.exit(1);
  }
  const cargo = ["rustc", "--quiet", "--release", "--lib", "--crate-type=cdylib"];
  const features = ["--no-default-features", "--features=capi"];
  const paths = [
    "--manifest-path=../../Cargo.toml",
    `--target-dir=${folder}`,
    `--target=${target}`,
  ];
  execFileSync("cargo", [...cargo, ...features, ...paths, "--", ...flags], {
    stdio: "inherit",
    env: {
      ...process.env,
      CARGO_PROFILE_RELEASE_LTO: "fat",
      CARGO_PROFILE_RELEASE_STRIP: "symbols",
      RUSTFLAGS: "-Ctarget-feature=+simd128",
    },
  });
  return readFileSync(`${folder}/${target}/release/maze3.wasm`);
}

const wasm = compile().toString("base64");
rmSync("dist", { recursive: true, force: true });
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/wasm.ts", `export const BASE64: string = "${wasm}";\n`);
copyFileSync("../../LICENSE", "LICENSE");
