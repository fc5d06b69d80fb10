/** For the tool's other pages: sends the writing that a pupil's page has left on this device. */
import { sendUnsent } from "../pupil/queue";

sendUnsent();
