#!/bin/bash
#SBATCH --job-name=ictus
#SBATCH --array=1-8
#SBATCH --cpus-per-task=2
#SBATCH --mem=1G
#SBATCH --time=00:30:00
#SBATCH --requeue
#SBATCH --output=ictus-%A-%a.log
#
# Runs one shard of an experiment in each task of a job array:
#
#   sbatch ictus.sbatch FOLDER COMMAND [OPTIONS...]
#   sbatch ictus.sbatch shards replicate jarosz-nazarov-2019
#   ictus merge shards/* --out results
#
# Ictus takes its shard and its number of cores from Slurm. If tasks are cut off, submit the same
# line again, for all of them or with --array=1,3,5: finished shards are left as they are, and the
# others resume.
# Set ICTUS to the command's path if it is not on the PATH.
set -euo pipefail

folder=${1:?name a folder for the shards, and then an ictus command}
shift
exec "${ICTUS:-ictus}" "$@" --out "$folder/${SLURM_ARRAY_TASK_ID:?submit this with sbatch}"
