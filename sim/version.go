package sim

// Version is the release that results are stamped with. One release always plays the same games for one seed.
const Version = "v0.3.0"
