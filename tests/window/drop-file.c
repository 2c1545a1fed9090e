/* Drops a file on an X11 window, as a file manager does, by the XDND protocol.
   usage: drop-file WINDOW URI */
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>

static Display *display;

static Atom atom(const char *name) { return XInternAtom(display, name, False); }

static void tell(Window target, const char *type, const long data[5]) {
    XEvent event = {.xclient = {.type = ClientMessage, .window = target, .message_type = atom(type), .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, target, False, NoEventMask, &event);
}

int main(int count, char **arguments) {
    display = XOpenDisplay(NULL);
    if (count != 3 || !display) return 2;
    Window target = strtoul(arguments[1], NULL, 0);
    long source = (long)XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), (Window)source, CurrentTime);
    tell(target, "XdndEnter", (long[5]){source, 5L << 24, (long)atom("text/uri-list")});
    tell(target, "XdndPosition", (long[5]){source, 0, 0, CurrentTime, (long)atom("XdndActionCopy")});
    for (;;) {
        XEvent event;
        XNextEvent(display, &event);
        if (event.type == ClientMessage && event.xclient.message_type == atom("XdndFinished")) return 0;
        if (event.type != SelectionRequest) continue;
        const XSelectionRequestEvent *asked = &event.xselectionrequest;
        XChangeProperty(display, asked->requestor, asked->property, asked->target, 8, PropModeReplace,
                        (unsigned char *)arguments[2], (int)strlen(arguments[2]));
        XEvent answer = {.xselection = {.type = SelectionNotify, .requestor = asked->requestor,
                                        .selection = asked->selection, .target = asked->target,
                                        .property = asked->property, .time = asked->time}};
        XSendEvent(display, asked->requestor, False, NoEventMask, &answer);
        tell(target, "XdndDrop", (long[5]){source, 0, CurrentTime});
    }
}
