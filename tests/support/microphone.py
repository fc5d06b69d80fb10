"""A simulated microphone, which is silent until a test speaks a tone into it."""

from playwright.sync_api import expect

MICROPHONE = """
navigator.mediaDevices.getUserMedia = async () => {
  const context = new AudioContext();
  const microphone = context.createMediaStreamDestination();
  const [tone, gain] = [new OscillatorNode(context), new GainNode(context, { gain: 0.001 })];
  tone.connect(gain).connect(microphone);
  tone.start();
  window.setLoudness = (loudness) => { gain.gain.value = loudness; };
  return microphone.stream;
};
// The page's own readings of the loudness, in a row.
window.readings = { loud: 0, quiet: 0 };
const read = AnalyserNode.prototype.getFloatTimeDomainData;
AnalyserNode.prototype.getFloatTimeDomainData = function (samples) {
  read.call(this, samples);
  const { loud, quiet } = window.readings;
  const isLoud = Math.max(...samples) > 0.1;
  window.readings = isLoud ? { loud: loud + 1, quiet: 0 } : { loud: 0, quiet: quiet + 1 };
};
"""


def speak(page, prompt):
    """Once the sitting asks for it. Paced by the page's readings, however slow the machine is."""
    expect(page.locator(".listening .said")).to_have_text(prompt)
    page.evaluate("readings.quiet = 0")
    page.wait_for_function("() => readings.quiet > 5")
    page.evaluate("setLoudness(0.4)")
    page.wait_for_function("() => readings.loud > 8 && (setLoudness(0.001), true)")
