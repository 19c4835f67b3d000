import { dismiss } from '../../store/notices';
import { Button } from './button';
import { useSelector, useStore } from './hooks';

export function Toasts() {
  const store = useStore();
  const notices = useSelector((state) => state.notices);
  return (
    <div class="toasts" role="status">
      {notices.map((notice) => (
        <div class="toast" key={notice.text}>
          <p>{notice.text}</p>
          {notice.actions?.map(({ label, run }) => (
            <Button
              key={label}
              onClick={() => {
                dismiss(store, notice);
                run();
              }}
            >
              {label}
            </Button>
          ))}
          <Button icon="close" label="Dismiss" onClick={() => dismiss(store, notice)} />
        </div>
      ))}
    </div>
  );
}
