# shellcheck shell=bash
# Sourced by the scripts here: installs what they need on Debian or Ubuntu. They may run side by side.
mkdir -p build

# shellcheck disable=SC2034 # for the scripts that source this
build_packages=(build-essential cmake pkg-config libxml2-dev libjson-c-dev libelf-dev libdw-dev)

# The toolkit's packages do not put it in PATH.
if ! command -v nvcc >/dev/null && [[ -x /usr/local/cuda/bin/nvcc ]]; then
    PATH=$PATH:/usr/local/cuda/bin
fi

# Installs whichever of these packages are missing. Where it may not, says what to install and
# fails. BENCHGATE_INSTALL_PACKAGES=0 forbids installing.
need() {
    if ! command -v dpkg-query >/dev/null; then
        echo "Not Debian or Ubuntu: assuming that the equivalents of these are installed: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    flock 9
    for package; do
        # CMake and Python often come from elsewhere, and newer.
        case $package in cmake | python3 | pkg-config | git) command -v "$package" >/dev/null && continue ;; esac
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo -n)
    if [[ ${BENCHGATE_INSTALL_PACKAGES:-1} != 0 ]] && "${as_root[@]}" true 2>/dev/null; then
        echo "Installing ${missing[*]}"
        [[ $(find build/.packages.updated -mmin -30 2>/dev/null) ]] ||
            { "${as_root[@]}" apt-get update -qq && touch build/.packages.updated; } || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null && return 0
    fi
    echo "Install these first: sudo apt-get install ${missing[*]}" >&2
    return 1
} 9>build/.packages.lock

# Makes these Python tools available, each NAME or NAME~=VERSION. Any that is missing goes into an environment in build/, which
# then comes first in PATH.
need_python() {
    local missing=() base=python3 tools=$PWD/build/python-tools
    flock 8
    [[ -x $tools/bin/python3 ]] && PATH=$tools/bin:$PATH
    mapfile -t missing < <(python3 -c 'import importlib.metadata as m, sys
for tool in sys.argv[1:]:
    if not list(m.distributions(name=tool.split("~")[0])): print(tool)' "$@")
    ((${#missing[@]})) || return 0
    if [[ ${BENCHGATE_INSTALL_PACKAGES:-1} != 0 ]]; then
        echo "Installing ${missing[*]} in $tools"
        # The system's Python is a quarter quicker than those that version managers build, and the tests start it often.
        /usr/bin/python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 9))' 2>/dev/null && base=/usr/bin/python3
        "$base" -c 'import ensurepip' 2>/dev/null || need python3-venv
        # PATH is set only once the environment is there, or bash would remember the python3 that made it.
        { [[ -x $tools/bin/pip ]] || "$base" -m venv "$tools"; } && PATH=$tools/bin:$PATH &&
            "$tools/bin/pip" install --quiet --disable-pip-version-check "$@" && return 0
    fi
    echo "Install these first: pip install ${missing[*]}" >&2
    return 1
} 8>build/.python.lock

# Puts wheels that hold programs or headers, each NAME or NAME==VERSION, into a folder of build/ of their own.
need_wheels() {
    local folder=build/wheels/$1
    shift
    [[ -d $folder ]] && return 0
    if [[ ${BENCHGATE_INSTALL_PACKAGES:-1} != 0 ]]; then
        echo "Installing $* in $folder"
        python3 -m pip --version >/dev/null 2>&1 || need python3-pip
        PIP_ROOT_USER_ACTION=ignore python3 -m pip install --quiet --disable-pip-version-check --no-deps --no-compile \
            --target "$folder.part" --upgrade "$@" && mv "$folder.part" "$folder" && return 0
    fi
    echo "Install these first: pip install --no-deps --target $folder $*" >&2
    return 1
}

# Puts NVIDIA's readers of machine code in PATH. A toolkit may lack them.
need_disassemblers() {
    command -v nvdisasm >/dev/null && command -v cuobjdump >/dev/null && return 0
    need_wheels disassemblers nvidia-cuda-nvdisasm nvidia-cuda-cuobjdump && PATH=$PATH:$PWD/build/wheels/disassemblers/nvidia/cu13/bin
}

# Configures and builds a preset. Further arguments go to the configure step.
build() {
    if ! printf '%s\n' 3.25 "$(cmake --version | awk 'NR == 1 { print $3 }')" | sort -CV; then
        echo "CMake 3.25 or newer is needed: pip install cmake" >&2
        return 1
    fi
    # Not exported, since the tests choose their own generators.
    CMAKE_GENERATOR=$(command -v ninja >/dev/null && echo Ninja || echo "Unix Makefiles") cmake --preset "$@" --log-level=WARNING >/dev/null
    cmake --build --preset "$1" --parallel "$(nproc)" | { grep -v -e '^\[' -e '^-- ' || true; }
}
