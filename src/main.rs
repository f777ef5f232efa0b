//! The `tty2048` program.

fn main() -> std::process::ExitCode {
    tty2048::internal::main()
}
