# Reads the stages' sizes on disk, a run's CPU seconds, wall seconds and peak kilobytes, and its log.
BEGIN { print "stage      seconds  per sentence: microseconds, bytes shuffled, bytes stored  busiest reducer" }
/^[0-9]+\t[a-z]+\/$/ { stored[substr($2, 1, length($2) - 1)] = $1 * 1024 }
/^[0-9.]+ [0-9.]+ [0-9]+$/ { cpu = $1; wall = $2; peak = $3 }
/Final Counters for/ { split($0, id, "_"); job = id[2] }
/Reduce shuffle bytes=/ {
  sub(/.*=/, "")
  shuffled += $0
  reducers[job]++
  total[job] += $0
  if ($0 + 0 > most[job]) most[job] = $0 + 0
}
/^[a-z]+ +done in / {
  # Against an even share, over the jobs with several reducers.
  busiest = even = 0
  for (job in total) if (reducers[job] > 1) { busiest += most[job]; even += total[job] / reducers[job] }
  printf "%-10s %7.1f %27.1f %15.1f %13.1f %16.2f\n", $1, $4, 1e6 * $4 / sentences,
    shuffled / sentences, stored[$1] / sentences, even ? busiest / even : 1
  shuffled = 0
  split("", total)
}
END { printf "%d sentences: %.0f s, %.0f s of CPU, %.1f GB\n", sentences, wall, cpu, peak / 1e6 }
