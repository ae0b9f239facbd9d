//! The puzzle commands, run as a person or a script would run them.

mod commands;
mod learning;
mod streams;
mod variants;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use ninefold_core::{Difficulty, Puzzle, generate};

struct Done {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(mut child: Child, input: &str) -> Done {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that fails early does not read all of its input.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Done { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn ninefold(arguments: &str, input: &str) -> Done {
    finish(spawn(arguments), input)
}

fn puzzle(seed: u64) -> Puzzle {
    generate(Difficulty::Easy, seed).0
}
