"""Puts the licence of everything that a wheel carries into it: wheel_licences.py CONDA_PREFIX UNPACKED_WHEEL."""
import json
import re
import shutil
import sys
from pathlib import Path

LINKED_IN = ["libcudart_static.a"]


def main(prefix: Path, wheel: Path) -> None:
    packages = [json.loads(path.read_text()) for path in prefix.glob("conda-meta/*.json")]
    # auditwheel puts a hash into each library's name.
    carried = [re.sub(r"-[0-9a-f]{8}\.", ".", path.name) for path in wheel.glob("*.libs/*")]
    (folder,) = wheel.glob("*.dist-info/licenses")
    index = "Libraries in this wheel, unchanged from conda-forge. Each folder has the licence, and the recipe that names the source.\n\n"
    for library in sorted(carried + LINKED_IN):
        if "icu" in library:
            sys.exit(f"{library}: the wheel must not carry ICU")
        package = next(package for package in packages if any(Path(file).name == library for file in package["files"]))
        info = Path(package["extracted_package_dir"]) / "info"
        shutil.copytree(info / "licenses", folder / package["name"], dirs_exist_ok=True)
        shutil.copy(next(path for name in ("meta.yaml", "rendered_recipe.yaml") for path in info.glob(f"recipe/{name}")), folder / package["name"])
        index += f"{library}: {package['name']} {package['version']}, {package['license']}\n"
    (folder / "LIBRARIES.txt").write_text(index)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
