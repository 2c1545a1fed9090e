stage-sampler-waves = Waves
story-sampler-waves =
    Scouts come first,
    and then a carrier.
sampler-alarm = { stage-sampler-waves }: the carrier
sampler-hint = { $device ->
    [touch] Tap to Break.
    [mouse] Click to Break.
    [gamepad] Push { $break }.
   *[keyboard] { $steer } steers, { $break } Breaks, { $focus } slows and { $pause } pauses.
}
