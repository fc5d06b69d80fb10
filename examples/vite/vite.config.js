// Pre-bundling hides the voice clips from Vite's development server. A build needs no setting.
export default { optimizeDeps: { exclude: ["mashq"] } };
