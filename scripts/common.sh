# Functions that the scripts share. They log to standard error, and do not read standard input.
# shellcheck shell=bash disable=SC2034

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

apt_lock_timeout_seconds=300

# Without the compiler and CMake: Debian 12's are too old. See check_toolchain.
program_packages=(
  libc6-dev ninja-build pkg-config ocl-icd-opencl-dev opencl-clhpp-headers pocl-opencl-icd
  libstb-dev libcli11-dev nlohmann-json3-dev libpugixml-dev libyaml-cpp-dev libhwy-dev libeigen3-dev
  libjpeg-dev libpng-dev libgif-dev liblcms2-dev libexif-dev zlib1g-dev
  libwebp-dev libtiff-dev libheif-dev libjxl-dev
  python3-dev python3-venv pybind11-dev
  libavformat-dev libavcodec-dev libswresample-dev libswscale-dev
)
test_packages=(
  "${program_packages[@]}"
  catch2 libopencv-objdetect-dev libopencv-imgproc-dev libopencv-imgcodecs-dev
  python3-pytest python3-jsonschema python3-pil python3-numpy ffmpeg jq parallel zsh groff-base file dpkg-dev
  chromium chromium-driver firefox-esr python3-selenium libjpeg-turbo-progs
  python3-opencv python3-distributed python3-pip libimage-exiftool-perl
)

log_message() {
  echo "${0##*/}: $*" >&2
}

# Fails unless CMake is recent enough and a compiler exists. CMakeLists.txt checks the compiler's version.
check_toolchain() {
  local min_version=4.4 version problem compiler=${CXX:-c++}
  version=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p') || true
  if [[ -z $version ]]; then
    problem="cmake was not found"
  elif ! printf '%s\n' $min_version "$version" | sort --version-sort --check=quiet; then
    problem="CMake $version is too old"
  elif ! command -v "${compiler%% *}" >/dev/null; then
    problem="the compiler $compiler was not found"
  else
    return 0
  fi
  log_message "$problem. detect requires CMake $min_version and GCC 13 or later (16 is recommended).
Debian 12 has neither. Install them from conda-forge, and set the variables that \"Toolchain\" in docs/install.md lists:
  micromamba create --prefix ~/toolchain --channel conda-forge gxx=16 cmake=$min_version"
  return 1
}

# run_apt ARGUMENT...: runs apt-get with the caller's privileges or through the command in `sudo_command`.
# DPkg::Lock::Timeout covers only dpkg's lock, so this retries while the lists or the archives are locked.
run_apt() {
  local deadline=$((SECONDS + apt_lock_timeout_seconds)) errors status
  while true; do
    status=0
    { errors=$("${sudo_command[@]}" env LC_ALL=C DEBIAN_FRONTEND=noninteractive \
      apt-get -qy -o DPkg::Lock::Timeout=$apt_lock_timeout_seconds "$@" 2>&1 >&3); } 3>&2 || status=$?
    if ((status == 0 || SECONDS >= deadline)) || [[ $errors != *"E: Could not get lock"* ]]; then
      [[ -z $errors ]] || echo "$errors" >&2
      return $status
    fi
    log_message "waiting for another process to release apt's lock"
    sleep 2
  done
}

# install_missing_packages PACKAGE...
install_missing_packages() {
  if ! command -v apt-get >/dev/null; then
    log_message "apt-get was not found; make sure that the equivalents of these Debian packages are installed: $*"
    return
  fi
  local installed package missing=() sudo_command=()
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      log_message "sudo was not found; as root, run: apt-get install ${missing[*]}"
      return 1
    fi
    sudo_command=(sudo)
  fi
  log_message "installing ${missing[*]}"
  # One unreachable source fails the update, and need not fail the installation.
  run_apt update || true
  run_apt install --no-install-recommends "${missing[@]}"
} </dev/null >&2

# install_optional_package PACKAGE: for one that some releases of Debian lack. Its tests then report as skipped.
install_optional_package() {
  if command -v apt-get >/dev/null && ! apt-get --simulate install "$1" &>/dev/null; then
    log_message "the package $1 is not available, so its tests will be skipped"
    return
  fi
  install_missing_packages "$1"
}

# create_conda_environment PREFIX MICROMAMBA_ARGUMENT...
create_conda_environment() {
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
} </dev/null >&2

# install_python_oracles BUILD_DIRECTORY: the Python packages that tests compare with and that Debian lacks. They are
# installed without their dependencies, and run on Debian's Python and NumPy.
install_python_oracles() {
  local package python_tag
  python_tag=$(/usr/bin/python3 -c 'import sys; print("py%d%d" % sys.version_info[:2])' || true)
  for package in pycocotools safetensors; do
    [[ -d $1/$package/lib ]] || create_conda_environment "$1/$package" --no-deps "$package=*=$python_tag*" ||
      log_message "$package requires micromamba and conda-forge, so its tests will be skipped"
  done
} </dev/null >&2

# configure_build BUILD_DIRECTORY CMAKE_OPTION...: a configured directory keeps its generator and its options.
configure_build() {
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S "$root" -B "$@"
} </dev/null >&2

# run_build BUILD_DIRECTORY CMAKE_BUILD_OPTION...
run_build() {
  cmake --build "$@" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
} </dev/null >&2

# run_tests BUILD_DIRECTORY CTEST_OPTION...
run_tests() {
  ctest --parallel "$(nproc)" --output-on-failure --no-tests=error --test-dir "$@"
}
