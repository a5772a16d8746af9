"""The distributions that images are built on. They list the programs that exist, whether or not Podium has them."""

from __future__ import annotations

from simulator.runtime.images.image import Userland

COMMON = frozenset(
    """
    [ arch awk base32 base64 basename cat chgrp chmod chown chroot cksum clear cmp comm cp cut date dd df diff dirname
    dmesg du echo egrep env expand expr factor false fgrep find flock fold getopt grep groups gunzip gzip head hostid
    hostname id install kill link ln logger logname ls md5sum mkdir mkfifo mknod mktemp more mount mountpoint mv nice nl
    nohup nproc nsenter od passwd paste pidof printenv printf pwd readlink realpath reset rev rm rmdir sed seq setsid sh
    sha1sum sha256sum sha512sum shred shuf sleep sort split stat stty su sum sync tac tail tar taskset tee test timeout
    touch tr true truncate tty umount uname uniq unlink unshare wc which who whoami xargs yes zcat
    """.split()
)
APPLETS = frozenset(
    """
    addgroup adduser arp arping ash bc brctl bunzip2 busybox bzip2 cal cpio crond crontab dc dnsdomainname dos2unix
    fallocate fdisk free fuser halt hexdump ifconfig init iostat ip ipcalc killall less lsmod lsof modprobe mpstat nc
    netstat nslookup pgrep ping ping6 pkill poweroff ps pstree reboot route strings sysctl syslogd time top traceroute
    tree unzip uptime usleep vi watch wget xxd
    """.split()
)
GNU = frozenset("bash dir fmt getent groupadd join ldd lsblk lscpu numfmt pr stdbuf useradd usermod whereis".split())
DEBIAN_TOOLS = frozenset("apt apt-cache apt-get dash dpkg fallocate mawk perl".split())
PROCPS = frozenset("free pgrep pkill ps sysctl top uptime vmstat w watch".split())
FOLDERS = tuple(f"/{name}/" for name in "bin dev etc home lib proc root sys tmp usr/bin usr/sbin var/spool".split())
FULL_FOLDERS = (
    *FOLDERS,
    *(f"/{name}/" for name in "media mnt opt run sbin srv usr/local/bin usr/share var/cache var/lib".split()),
    *("/var/log/", "/var/run/", "/var/tmp/"),
)
ACCOUNTS = {
    "/etc/passwd": "root:x:0:0:root:/root:/bin/sh\nnobody:x:65534:65534:nobody:/home:/bin/false\n",
    "/etc/group": "root:x:0:\nnobody:x:65534:\n",
}


def released_as(name: str, identifier: str) -> dict[str, str]:
    return {**ACCOUNTS, "/etc/os-release": f'NAME="{name}"\nID={identifier}\n'}


SCRATCH = Userland(frozenset(), ("/dev/", "/etc/", "/proc/", "/sys/"), {})
BUSYBOX = Userland(
    COMMON | APPLETS | {"ed", "httpd", "patch", "telnet", "ts"}, (*FOLDERS, "/var/www/"), ACCOUNTS, is_busybox=True
)
ALPINE = Userland(
    COMMON | APPLETS | {"apk", "getent", "ldd"}, FULL_FOLDERS, released_as("Alpine Linux", "alpine"), is_busybox=True
)
DEBIAN = Userland(COMMON | GNU | DEBIAN_TOOLS, FULL_FOLDERS, released_as("Debian GNU/Linux", "debian"), "dash")
UBUNTU = Userland(DEBIAN.programs | PROCPS, FULL_FOLDERS, released_as("Ubuntu", "ubuntu"), "dash")
ORACLE_LINUX = Userland(
    COMMON | GNU | {"curl", "gawk", "microdnf", "rpm"}, FULL_FOLDERS, released_as("Oracle Linux Server", "ol"), "bash"
)
ASSUMED = Userland(frozenset(), FULL_FOLDERS, ACCOUNTS)
