# The mod's words, in Fluent. A stage's title has the id "stage-" and the stage's own.
stage-my-stage = My Stage
