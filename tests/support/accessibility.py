from tests.support.shared import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
FINDINGS = """async (scope) => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run(scope, { rules, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def axe_findings(page, scope="html"):
    """What axe finds wrong, by WCAG 2.2 AA and its own best practices. Works under any CSP."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(FINDINGS, scope)
