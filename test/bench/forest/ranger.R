# Rscript ranger.R TRAIN TREES: the CPU seconds that ranger takes to fit fully grown trees on one thread.
args <- commandArgs(trailingOnly = TRUE)
fields <- strsplit(readLines(args[1]), "[ :]")
labels <- factor(vapply(fields, `[`, "", 1))
pairs <- matrix(as.numeric(unlist(lapply(fields, `[`, -1))), nrow = 2)
rows <- matrix(0, length(fields), max(pairs[1, ]), dimnames = list(NULL, paste0("x", seq_len(max(pairs[1, ])))))
rows[cbind(rep(seq_along(fields), (lengths(fields) - 1) / 2), pairs[1, ])] <- pairs[2, ]
library(ranger)
time <- system.time(
  ranger(x = rows, y = labels, num.trees = as.integer(args[2]), num.threads = 1, oob.error = FALSE, verbose = FALSE)
)
cat(time[["user.self"]] + time[["sys.self"]])
