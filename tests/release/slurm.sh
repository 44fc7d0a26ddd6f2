#!/usr/bin/env bash
# Runs a one-node Slurm on loopback, with all its state in FOLDER: slurm.sh FOLDER
# Prints "ready", and stops its daemons when standard input ends. Needs root.
set -euo pipefail
state=$1
daemons=()
trap 'kill "${daemons[@]}" 2>/dev/null; wait' EXIT

read -r control_port node_port < <(python3 -c '
import socket
sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(*(each.getsockname()[1] for each in sockets))')

chmod 755 "$state"
mkdir "$state/control" "$state/node"
(umask 077 && head -c 64 /dev/urandom >"$state/munge.key")
munged --foreground --force --key-file="$state/munge.key" --socket="$state/munge.socket" \
    --pid-file="$state/munge.pid" --seed-file="$state/munge.seed" >"$state/munge.log" 2>&1 &
daemons+=($!)

export SLURM_CONF=$state/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$control_port
SlurmdPort=$node_port
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/control
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/control.pid
SlurmdPidFile=$state/node.pid
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=localhost Default=YES
END
for _ in {1..100}; do [[ -S $state/munge.socket ]] || sleep 0.1; done
slurmctld -D >"$state/control.log" 2>&1 &
daemons+=($!)
slurmd -D -N localhost >"$state/node.log" 2>&1 &
daemons+=($!)

for _ in {1..60}; do
    if [[ $(timeout 2 sinfo --noheader --format=%t 2>/dev/null) == idle ]]; then
        echo ready
        cat >/dev/null
        exit 0
    fi
    sleep 0.5
done
echo "Slurm did not start:" && tail "$state"/*.log
exit 1
