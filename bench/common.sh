# shellcheck shell=bash
# What the benchmarks share: a built relmine, its peers, a scratch folder, and timed runs.

bench=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
relmine=${RELMINE:-$bench/../bin/relmine}
peers=${RELMINE_PEERS:-$HOME/.relmine/peers}
python=$peers/bin/python
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$relmine" --help >/dev/null

# Every side gets the OpenBLAS kernels that suit the processor.
unset OPENBLAS_CORETYPE OPENBLAS_L2_SIZE

install_peers() {
  [[ -x $python ]] || micromamba create -y -q -p "$peers" -c conda-forge python=3.11 spacy click \
    spacy-model-en_core_web_sm python-crfsuite faiss-cpu scikit-learn scipy gensim >&2
  [[ -f $peers/stream-2.9.8.jar ]] || mvn --batch-mode --quiet --file "$bench/../pom.xml" --non-recursive dependency:copy \
    -Dartifact=com.clearspring.analytics:stream:2.9.8 -DoutputDirectory="$peers" >&2
}

peer() {
  "$python" "$bench/peers/$1.py" "${@:2}"
}

# lab CLASS ARGS... runs a benchmark in Java, with the JVM options of a run.
lab() {
  local target=$bench/../cli/target source
  local classpath=$work/classes:$target/relmine.jar:$peers/stream-2.9.8.jar
  classpath+=:$(<"$target/classpath")${HADOOP_CONF_DIR:+:$HADOOP_CONF_DIR}
  source=$(find "$bench" -name "$1.java")
  javac -proc:none -encoding UTF-8 -cp "$classpath" -sourcepath "${source%/*}" -d "$work/classes" "$source"
  # shellcheck disable=SC2086 # RELMINE_OPTS holds several options.
  java -Xmx3500m -XX:+UseParallelGC -XX:+UseTransparentHugePages --add-modules=jdk.incubator.vector \
    -XX:FreqInlineSize=60 -XX:InlineSmallCode=600 \
    -Dfile.encoding=UTF-8 ${RELMINE_OPTS:-} -cp "$classpath" "$@"
}

# wall COMMAND... prints the command's wall seconds in place of its output.
wall() {
  env time -f %e -o "$work/wall" "$@" >/dev/null 2>"$work/err" || { cat "$work/err" >&2 && return 1; }
  cat "$work/wall"
}

# compare TITLE PEER OUR_SECONDS THEIR_SECONDS
compare() {
  awk -v title="$1" -v peer="$2" -v ours="$3" -v theirs="$4" \
    'BEGIN { printf "%s: relmine %.1f s, %s %.1f s: %.2fx\n", title, ours, peer, theirs, theirs / ours }'
}

# measure NAME ARGS... does "relmine run ARGS", and prints CPU seconds, wall seconds and peak kilobytes.
measure() {
  local name=$1
  shift
  env time -f '%U %S %e %M' -o "$work/$name.time" "$relmine" run "$@" >"$work/$name.out" 2>"$work/$name.err" ||
    { cat "$work/$name.err" >&2 && return 1; }
  awk '{ print $1 + $2, $3, $4 }' "$work/$name.time"
}
