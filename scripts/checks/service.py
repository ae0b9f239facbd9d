"""The systemd unit, as far as it can be tried without systemd running it."""

import configparser
import shlex
import subprocess
import unittest

from running import BINARY, ROOT, Check, Visitor, free_address, output, wait_until

UNIT = (ROOT / "deploy/ninefold.service").read_text().replace("/usr/local/bin/ninefold", str(BINARY))


class Unit(Check):
    def test_systemd_finds_nothing_to_say_of_it(self) -> None:
        (self.folder / "ninefold.service").write_text(UNIT)
        command = ["systemd-analyze", "verify", self.folder / "ninefold.service"]
        done = subprocess.run(command, capture_output=True, text=True)
        # A setting that it does not know is only a warning, among any on the machine's own units.
        remarks = [line for line in (done.stdout + done.stderr).splitlines() if "ninefold" in line]
        self.assertEqual((done.returncode, remarks), (0, []))

    def test_its_command_serves_and_backs_up_in_its_folder(self) -> None:
        unit = configparser.ConfigParser(interpolation=None)
        unit.read_string(UNIT)
        address = free_address()
        variables = dict(pair.split("=") for pair in shlex.split(unit["Service"]["Environment"]))
        self.start(*shlex.split(unit["Service"]["ExecStart"]), env=variables | {"NINEFOLD_LISTEN": address})
        player = Visitor(f"http://{address}")
        player.wait_for_site()
        player.sign_up()
        self.assertEqual(len(output(BINARY, "players", "list", "--json", cwd=self.folder, env={}).splitlines()), 1)
        wait_until(lambda: any(self.folder.glob("backups/*.db")), "a backup")


if __name__ == "__main__":
    unittest.main(verbosity=2)
