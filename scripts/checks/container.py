"""The Dockerfile and the compose file, as far as they can be tried with no Docker engine."""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

import yaml
from running import BINARY, PATIENCE, ROOT, Check, Visitor, free_address, output, wait_until, workspace

BUILD, IMAGE = re.split(r"^FROM .*", (ROOT / "Dockerfile").read_text().replace("\\\n", ""), flags=re.M)[1:]


def instructions(stage: str, name: str) -> list[str]:
    return re.findall(rf"^{name} +(.*)", stage, re.M)


def setting(name: str) -> str:
    (value,) = instructions(IMAGE, name)
    return value


def services(**variables: str) -> dict[str, Any]:
    """As Compose reads them, without this machine's own settings from the environment or .env."""
    inherited = {name: os.environ[name] for name in ["PATH", "HOME"] if name in os.environ}
    with tempfile.NamedTemporaryFile() as empty:
        files = ["--env-file", empty.name, "--file", "docker-compose.yml"]
        command = [*os.environ["COMPOSE"].split(), *files, "--profile", "cluster", "config"]
        return yaml.safe_load(output(*command, cwd=ROOT, env=inherited | variables))["services"]


def environment(service: dict[str, Any]) -> dict[str, str]:
    from_image = dict(pair.split("=") for pair in shlex.split(setting("ENV")))
    return from_image | {name: value for name, value in service["environment"].items() if value is not None}


def short_form(entry: str | dict[str, Any], outside: str) -> str:
    """A port or a volume, which versions of Compose print in different forms."""
    pair = entry.split(":")[:2] if isinstance(entry, str) else [entry[outside], entry["target"]]
    return ":".join(map(str, pair)).removesuffix("/tcp")


class ComposeFile(unittest.TestCase):
    def test_plain_up_is_one_service_with_its_data_in_a_named_volume(self) -> None:
        everything = services()
        self.assertEqual([name for name, service in everything.items() if "profiles" not in service], ["ninefold"])
        volumes = [short_form(volume, "source") for volume in everything["ninefold"]["volumes"]]
        self.assertEqual(volumes, [f"sqlite:{setting('WORKDIR')}"])
        self.assertEqual(environment(everything["ninefold"])["NINEFOLD_LISTEN"], "0.0.0.0:8080")

    def test_only_the_two_front_doors_are_published_and_on_different_ports(self) -> None:
        ports = {
            name: [short_form(port, "published") for port in service["ports"]]
            for name, service in services().items()
            if "ports" in service
        }
        self.assertEqual(ports, {"ninefold": ["8080:8080"], "proxy": ["8081:8080"]})

    def test_every_setting_is_documented_and_reaches_the_container(self) -> None:
        variables = set(re.findall(r"NINEFOLD_\w+", output(BINARY, "serve", "--help")))
        self.assertLessEqual(variables, set(re.findall(r"NINEFOLD_\w+", (ROOT / "docs/hosting.md").read_text())))
        given = dict.fromkeys(variables - {"NINEFOLD_LISTEN", "NINEFOLD_DATABASE", "NINEFOLD_CLIENT_DIR"}, "given")
        self.assertIn("NINEFOLD_PUBLIC_URL", given)
        self.assertLessEqual(given.items(), environment(services(**given)["ninefold"]).items())

    def test_the_servers_on_postgresql_are_not_told_to_make_backups(self) -> None:
        given = {"NINEFOLD_BACKUP_DIR": "backups", "NINEFOLD_INVITE_ONLY": "true"}
        self.assertEqual(given.keys() & environment(services(**given)["server-1"]).keys(), {"NINEFOLD_INVITE_ONLY"})


class Image(Check):
    def test_the_files_that_it_copies_are_enough_for_cargo(self) -> None:
        patterns = (ROOT / ".dockerignore").read_text().split()

        def ignored(folder: str, names: list[str]) -> list[str]:
            # A pattern holds from the root, unless it opens with **/.
            anchored = [pattern[3:] if pattern.startswith("**/") else f"/{pattern}" for pattern in patterns]
            here = Path("/") / Path(folder).relative_to(ROOT)
            return [name for name in names if any((here / name).match(pattern) for pattern in anchored)]

        for line in instructions(BUILD, "COPY"):
            *sources, destination = line.split()
            for source in (ROOT / name for name in sources):
                self.assertEqual(ignored(str(source.parent), [source.name]), [])
                if source.is_dir():
                    shutil.copytree(source, self.folder / destination, symlinks=True, ignore=ignored)
                else:
                    shutil.copy2(source, self.folder / destination)
        target = workspace()["target_directory"]
        # --examples brings in the features that clippy's run had, so no dependency is checked again.
        check = ["cargo", "check", "--quiet", "--locked", "--workspace", "--bins", "--examples", "--target-dir", target]
        output(*check, cwd=self.folder)

    def test_its_command_serves_and_stops_and_its_health_check_tells_which(self) -> None:
        user, group = map(int, setting("USER").split(":"))
        self.assertNotIn(0, [user, group])
        programs, volume = self.folder / "bin", self.folder / "data"
        programs.mkdir()
        volume.mkdir()
        shutil.copy(BINARY, programs / "ninefold")
        # Only the address differs, as 8080 may be taken and a test should not open a port to the network.
        address = free_address()
        variables = environment(services()["ninefold"]) | {"NINEFOLD_LISTEN": address, "PATH": str(programs)}
        inside: dict[str, Any] = {"cwd": volume, "env": variables}
        if os.geteuid() == 0:
            self.folder.chmod(0o755)
            os.chown(volume, user, group)
            inside |= {"user": user, "group": group, "extra_groups": []}

        def health() -> int:
            command = json.loads(setting("HEALTHCHECK").partition(" CMD ")[2])
            return subprocess.run(command, stderr=subprocess.DEVNULL, **inside).returncode

        def start() -> subprocess.Popen[bytes]:
            server = self.start(*json.loads(setting("ENTRYPOINT")), *json.loads(setting("CMD")), **inside)
            wait_until(lambda: health() == 0, "the health check to pass")
            return server

        server = start()
        player = Visitor(f"http://{address}")
        player.load_client()
        player.sign_up()
        game = player.new_game()
        player.finish(game)
        server.terminate()
        self.assertEqual((server.wait(PATIENCE), health()), (0, 1))
        self.assertNotEqual((volume / "ninefold.db").stat().st_uid, 0)
        start()
        self.assertEqual(player.api(game)["status"], "solved")


if __name__ == "__main__":
    unittest.main(verbosity=2)
