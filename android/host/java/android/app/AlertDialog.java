package android.app;

import android.content.Context;
import android.content.DialogInterface;
import java.util.Objects;

public class AlertDialog extends Dialog {
    protected AlertDialog(Context context) {
        super(context);
    }

    public static class Builder {
        private final Context context;
        private CharSequence title, message, button;

        public Builder(Context context) {
            this.context = Objects.requireNonNull(context);
        }

        public Builder setTitle(CharSequence text) {
            title = text;
            return this;
        }

        public Builder setMessage(CharSequence text) {
            message = text;
            return this;
        }

        public Builder setPositiveButton(CharSequence text, DialogInterface.OnClickListener listener) {
            button = text;
            return this;
        }

        public AlertDialog create() {
            AlertDialog dialog = new AlertDialog(context);
            dialog.text = title + " | " + message + " | " + button;
            return dialog;
        }

        public AlertDialog show() {
            AlertDialog dialog = create();
            dialog.show();
            return dialog;
        }
    }
}
